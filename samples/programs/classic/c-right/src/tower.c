#include "tower.h"

#include <stdio.h>

void move_tower(int disks, char from, char spare, char to) {
    if (disks > 1) move_tower(disks - 1, from, to, spare);
    printf("Move disk %d from %c to %c\n", disks, from, to);
    if (disks > 1) move_tower(disks - 1, spare, from, to);
}
