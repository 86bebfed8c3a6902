#pragma once

#include <string>

#include "grader/reading/wording/wording.hpp"

namespace hanoi {

// Such as "Move disk {disk} from {from} to {to}". `text` is what the group's pieces were cut from.
std::string describe_wording(const Wording& wording, const PieceGroup& group, std::string_view text);

}  // namespace hanoi
