import java.util.ArrayList;
import java.util.List;

public class Towers {
    private final int disks;
    private final List<String> moves = new ArrayList<>();

    public Towers(int disks) {
        this.disks = disks;
    }

    public List<String> solve() {
        move(disks, 'A', 'C', 'B');
        return moves;
    }

    private void move(int n, char from, char to, char spare) {
        if (n == 0) return;
        move(n - 1, from, to, spare);
        moves.add("Move disk " + n + " from " + from + " to " + to);
        move(n - 1, spare, to, from);
    }
}
