#include <stdio.h>

#include "tower.h"

int main(void) {
    int disks;
    if (scanf("%d", &disks) != 1) return 1;
    move_tower(disks, 'A', 'B', 'C');
    return 0;
}
