// A PDDL problem of a Hanoi domain as a fixed spec. The domain's file is not read: the rules are the classic ones, and
// a problem whose facts hint at any others is refused.
#pragma once

#include "grader/spec/spec.hpp"

namespace hanoi {

// Whether the first thing after any comments is a round bracket, with which no spec in YAML starts.
bool is_pddl(std::string_view bytes);

Spec parse_pddl_problem(std::string_view bytes, const std::string& file);

}  // namespace hanoi
