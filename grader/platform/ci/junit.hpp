#pragma once

#include "grader/platform/ci/ci.hpp"

namespace hanoi {

// JUnit XML in the shape that both GitLab and Jenkins read. Files are named as seen from `repository`.
std::string junit_xml(const std::vector<SuiteReport>& suites, const std::string& repository);

}  // namespace hanoi
