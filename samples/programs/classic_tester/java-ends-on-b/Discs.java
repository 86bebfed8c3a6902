// Wrong: the method takes (from, to, spare) and the tester passes A, B, C, so every tower ends on B.
public class Discs {
    static void shift(int count, char from, char to, char spare) {
        if (count == 0) return;
        shift(count - 1, from, spare, to);
        System.out.println("move 1 disc from " + from + " to " + to);
        shift(count - 1, spare, to, from);
    }
}

class DiscsTester {
    public static void main(String[] args) {
        for (int count : new int[] {3, 4, 8}) {
            System.out.println("for " + count + " disks");
            Discs.shift(count, 'A', 'B', 'C');
        }
    }
}
