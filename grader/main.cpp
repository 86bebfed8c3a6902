#include "grader/cli/cli.hpp"

int main(int count, char** words) {
    return hanoi::run_program({words + 1, words + count});
}
