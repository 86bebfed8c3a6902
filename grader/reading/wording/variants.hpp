// How two wordings of one log are related.
#pragma once

#include "grader/reading/wording/rod_names.hpp"
#include "grader/reading/wording/wording.hpp"

namespace hanoi {

// Whether `other` is `main` with a word or two changed. With no names in `rods`, only the words are compared.
bool is_variant(const Wording& other, const Wording& main, const RodNames& rods);
// Whether `other` is `main` with something before it.
bool contains_wording(const Wording& other, const Wording& main);

}  // namespace hanoi
