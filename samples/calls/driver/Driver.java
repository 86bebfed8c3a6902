import java.util.Scanner;

public class Driver {
    public static void main(String[] words) {
        Towers towers = new Towers(new Scanner(System.in).nextInt());
        for (String move : towers.solve()) System.out.println(move);
    }
}
