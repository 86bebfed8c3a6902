// A baseline: checks lines such as "1 3" on standard input, in the plain way. Usage: scanf_checker N
#include <array>
#include <cstdio>
#include <string>

int main(int count, char** words) {
    const int disks = count == 2 ? std::stoi(words[1]) : 0;
    if (disks < 1 || disks > 64) return 2;
    std::array<std::array<int, 64>, 4> rods{};
    std::array<int, 4> heights{};
    for (int disk = disks; disk > 0; --disk) rods[1][heights[1]++] = disk;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): scanf is what is measured
    for (int from = 0, to = 0; std::scanf("%d %d", &from, &to) == 2;) {
        if (from < 1 || from > 3 || to < 1 || to > 3 || from == to || heights[from] == 0) return 1;
        const int disk = rods[from][--heights[from]];
        if (heights[to] > 0 && rods[to][heights[to] - 1] < disk) return 1;
        rods[to][heights[to]++] = disk;
    }
    return heights[3] == disks ? 0 : 1;
}
