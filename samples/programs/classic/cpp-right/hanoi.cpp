#include <iostream>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    std::cout << "Move a rod from the top of " << from << " to the top of " << to << "\n";
    hanoi(n - 1, spare, from, to);
}

int main() {
    int n = 0;
    std::cout << "How many disks?\n";
    std::cin >> n;
    hanoi(n, 'A', 'B', 'C');
}
