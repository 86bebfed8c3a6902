package course.recursion;

public class TowerTester {
    public static void main(String[] args) {
        for (int disks : new int[] {3, 4, 8}) {
            System.out.println("Solution for " + disks + " disks:");
            Tower.move(disks, 'A', 'C', 'B');
        }
    }
}
