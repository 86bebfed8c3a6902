/* Wrong: nothing stops the recursion, so the stack overflows. */
#include <stdio.h>

void move_tower(int disks, char from, char spare, char to) {
    move_tower(disks - 1, from, to, spare);
    printf("Move disk %d from %c to %c\n", disks, from, to);
    move_tower(disks - 1, spare, from, to);
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) == 1) move_tower(disks, 'A', 'B', 'C');
    return 0;
}
