// grader/system: the Linux machine, for the folders after the core: its files (here), threads, hashes and time zones.
// Whole files and scratch folders. Every failure is an InputError that names the path.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "grader/support/host.hpp"
#include "grader/system/file_source.hpp"

namespace hanoi {

// The machine's files, for the core.
const Files& disk();

// "cannot ACTION OBJECT: <the system's reason in errno>"
InputError system_failure(std::string_view action, std::string_view object);
// The reason is errno's; for a missing file it suggests a neighbour of a similar name.
InputError cannot_open(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path, const Limit& most_bytes);
// The file appears whole or not at all. Makes its folders.
void write_file(const std::filesystem::path& path, std::string_view content);
void write_all(int descriptor, std::string_view content, std::string_view name);
void write_standard_output(std::string_view content);

// A private folder that goes, with all in it, when this does.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();
    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    Descriptor held_;  // see scratch.hpp
};

}  // namespace hanoi
