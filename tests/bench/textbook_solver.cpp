// A baseline, and the maker of the benchmark's logs: the textbook recursion with printf.
// Usage: textbook_solver N arrows|sentences|pairs|steps
#include <cstdio>
#include <cstdlib>

namespace {

void solve(int disk, int from, int to, int spare, char style, long& step) {
    if (disk == 0) return;
    solve(disk - 1, from, spare, to, style, step);
    if (style == 'a') std::printf("%c -> %c\n", '@' + from, '@' + to);
    if (style == 'p') std::printf("%d %d\n", from, to);
    if (style == 'e') std::printf("Move disk %d from Peg %d to Peg %d\n", disk, from, to);
    if (style == 't') std::printf("Step %ld: disk %d, %c to %c\n", ++step, disk, '@' + from, '@' + to);
    solve(disk - 1, spare, to, from, style, step);
}

}  // namespace

int main(int count, char** words) {
    if (count != 3) return 2;
    long step = 0;
    // "sentences" and "steps" differ in their second letter.
    solve(std::atoi(words[1]), 1, 3, 2, words[2][words[2][0] == 's' ? 1 : 0], step);
}
