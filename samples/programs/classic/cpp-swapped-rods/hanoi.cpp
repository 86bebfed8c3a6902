// Wrong: the second call has the spare and the source the wrong way round.
#include <iostream>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    std::cout << "Move a rod from the top of " << from << " to the top of " << to << "\n";
    hanoi(n - 1, from, spare, to);
}

int main() {
    int n = 0;
    std::cin >> n;
    hanoi(n, 'A', 'B', 'C');
}
