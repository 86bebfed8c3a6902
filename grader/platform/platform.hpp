// grader/platform: fits the grader to the places where a course lives.
//
// Work comes in through download.hpp. A folder or an archive is first listed as entries (download/entry.hpp), whose
// names tell the platform and part the entries into attempts; each attempt's own archives are opened last.
// Marks go back through gradebook.hpp, which fills cells in the platform's own export and changes no other cell, and
// feedback through feedback_zip.hpp.
//
// The rest speaks to machines: the reports that CI services read, the protocols of online judges, and the files that
// `init` writes for them.
#pragma once

#include <string_view>

namespace hanoi {

// Each as Provenance::platform spells it.
namespace platforms {
constexpr std::string_view canvas = "canvas";
constexpr std::string_view moodle = "moodle";
constexpr std::string_view blackboard = "blackboard";
constexpr std::string_view brightspace = "brightspace";
}  // namespace platforms

}  // namespace hanoi
