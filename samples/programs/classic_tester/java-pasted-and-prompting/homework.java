// Right, though two files were pasted into one, and it asks for n until its input runs out.
public class Solver {
    void solve(int n, String from, String spare, String to) {
        if (n == 0) return;
        solve(n - 1, from, to, spare);
        System.out.println(from + " --> " + to);
        solve(n - 1, spare, from, to);
    }
}

import java.util.Scanner;

public class SolverTester {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            System.out.println("How many disks?");
            new Solver().solve(keyboard.nextInt(), "A", "B", "C");
        }
    }
}
