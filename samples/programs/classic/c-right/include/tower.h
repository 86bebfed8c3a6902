void move_tower(int disks, char from, char spare, char to);
