#pragma once

#include <cstdlib>
#include <string>

namespace hanoi {

// `otherwise` where it is not set, or is empty.
inline std::string environment_variable(const char* name, const std::string& otherwise = "") {
    const char* value = std::getenv(name);
    return value == nullptr || *value == 0 ? otherwise : value;
}

}  // namespace hanoi
