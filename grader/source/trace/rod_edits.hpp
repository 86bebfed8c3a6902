#pragma once

#include "grader/source/trace/edits.hpp"

namespace hanoi {

// The rods of one call or one statement in another order, or one of them replaced; and a call's size off by one.
std::vector<Edit> list_rod_edits(const SourceMap& map, const std::vector<std::string>& rod_names);

}  // namespace hanoi
