#pragma once

#include <cstddef>
#include <string>

#include "grader/report/report.hpp"

namespace hanoi {

// Colour only where standard output is a terminal and NO_COLOR is not set.
TextStyle output_style();

// Shows on standard error, where that is a terminal, how far long work has come. Safe to call from any thread.
class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    void show(std::size_t done, std::size_t total);

private:
    std::string label_;
};

}  // namespace hanoi
