// Changes to a folder that are all written aside first, and only then moved into place. A failed write or a full disk
// leaves the folder as it was, and whenever the program is killed every file in it is whole.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "grader/system/file_source.hpp"

namespace hanoi {

// Names are relative to the folder. Every failure is an InputError that names the file.
class StagedFolder {
public:
    // Makes the folder if need be, and refuses one that another StagedFolder holds, in any process.
    explicit StagedFolder(std::filesystem::path folder);
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;
    // Drops what was not committed.
    ~StagedFolder();

    const std::filesystem::path& path() const { return folder_; }

    // A file that has this content already is left alone. Safe to call from several threads.
    void write(const std::string& name, std::string_view content);
    // For a file that is too large to hold in memory. The caller writes it and closes it.
    Descriptor create(const std::string& name);
    // False where the name is no file's, or leads out of the folder or through a link. A folder left empty goes too.
    bool remove(const std::string& name);

    // Removes, and then moves the files into place in the order in which they were written, but for `first`.
    void commit(const std::string& first = "");

private:
    // Makes the draft of a name's folder. False where the real one does not exist yet.
    bool prepare_folder(const std::string& name);
    Descriptor create_draft(const std::string& name, bool folder_exists);

    std::filesystem::path folder_;
    Descriptor held_;
    bool made_here_ = false;

    std::recursive_mutex lock_;
    std::map<std::string, bool> folder_exists_;
    std::vector<std::string> to_move_;  // a new folder moves in one piece
    std::vector<std::string> to_remove_;
};

}  // namespace hanoi
