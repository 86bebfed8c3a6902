// A baseline, and the maker of the benchmark's logs: the textbook recursion with printf.
// Usage: textbook_solver N arrows|sentences|pairs|steps|counters|states
#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace {

enum Style { arrows, sentences, pairs, steps, counters, states };
constexpr std::array<std::string_view, 6> style_names{"arrows", "sentences", "pairs", "steps", "counters", "states"};

struct Solver {
    Style style;
    long step = 0;
    std::array<std::vector<int>, 4> stacks;

    void print_state(int from, int to) {
        stacks[to].push_back(stacks[from].back());
        stacks[from].pop_back();
        for (int rod = 1; rod <= 3; ++rod) {
            std::printf("Peg %d: [", rod);
            for (const int disk : stacks[rod]) std::printf(disk == stacks[rod].front() ? "%d" : ", %d", disk);
            std::printf(rod < 3 ? "] " : "]\n");
        }
    }

    void solve(int disk, int from, int to, int spare) {
        if (disk == 0) return;
        solve(disk - 1, from, spare, to);
        if (style == arrows) {
            std::printf("%c -> %c\n", '@' + from, '@' + to);
        } else if (style == pairs) {
            std::printf("%d %d\n", from, to);
        } else if (style == steps) {
            std::printf("Step %ld: disk %d, %c to %c\n", ++step, disk, '@' + from, '@' + to);
        } else {
            std::printf("Move disk %d from Peg %d to Peg %d\n", disk, from, to);
            if (style == counters) std::printf("Moves so far: %ld\n", ++step);
            if (style == states) print_state(from, to);
        }
        solve(disk - 1, spare, to, from);
    }
};

}  // namespace

int main(int count, char** words) {
    if (count != 3) return 2;
    const int n = std::stoi(words[1]);
    Solver solver{static_cast<Style>(std::ranges::find(style_names, words[2]) - style_names.begin())};
    for (int disk = n; disk > 0; --disk) solver.stacks[1].push_back(disk);
    solver.solve(n, 1, 3, 2);
}
