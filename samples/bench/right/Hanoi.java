import java.util.Scanner;

public class Hanoi {
    static void solve(int n, char from, char to, char spare) {
        if (n == 0) return;
        solve(n - 1, from, spare, to);
        System.out.println("Move disk " + n + " from " + from + " to " + to);
        solve(n - 1, spare, to, from);
    }

    public static void main(String[] words) {
        solve(new Scanner(System.in).nextInt(), 'A', 'C', 'B');
    }
}
