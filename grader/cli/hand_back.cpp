#include "grader/cli/hand_back.hpp"

namespace hanoi {

std::vector<Option> hand_back_option_table() {
    return {};
}

}  // namespace hanoi
