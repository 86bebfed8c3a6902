package course.recursion;

public class Tower {
    public static void move(int disks, char from, char to, char spare) {
        if (disks == 0) return;
        move(disks - 1, from, spare, to);
        System.out.println("Move disk " + disks + " from " + from + " to " + to);
        move(disks - 1, spare, to, from);
    }
}
