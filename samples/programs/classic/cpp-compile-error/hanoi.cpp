// Wrong: a semicolon is missing.
#include <iostream>

int main() {
    std::cout << "Move a rod from the top of A to the top of C\n"
}
