// Finds a spec or an assignment by its built-in name or its path.
#pragma once

#include <string>
#include <vector>

#include "grader/support/host.hpp"

namespace hanoi {

enum class DocumentKind { spec, assignment };

struct Document {
    std::string file;  // a path, or a built-in name
    std::string text;
    bool built_in = false;
};

std::vector<std::string> built_in_names(DocumentKind kind);

// A built-in name wins over a file of the same name, so that a file in a student's folder cannot replace the rules.
Document find_document(DocumentKind kind, const std::string& name_or_path, const Files& files,
                       const std::string& folder);

}  // namespace hanoi
