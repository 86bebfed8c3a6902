#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char from, char to, char spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("%c -> %c\n", from, to);
    hanoi(n - 1, spare, to, from);
}

int main(int count, char** words) {
    if (count != 2) return 1;
    hanoi(atoi(words[1]), 'A', 'C', 'B');
    return 0;
}
