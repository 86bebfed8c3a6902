// javac wants each public class in a file of its name, with the imports on top. Students rename files and paste two
// into one, so each top-level type is given a file of its own, in which it keeps its line numbers.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "grader/source/outline.hpp"

namespace hanoi {

struct JavaUnit {
    std::string origin;     // the student's file
    std::string file_name;  // one that javac accepts
    std::string package;
    std::string type;
    std::string text;
    std::vector<std::string> main_classes;  // as the `java` command names them
    std::set<std::string, std::less<>> words;
};

// At least one unit, even for text that is not Java.
std::vector<JavaUnit> split_java(const std::string& origin, std::string_view text);

// Empty for the package with no name.
std::string java_package_at(const Outline& outline, const SyntaxNode& place);
// The class that has this method, as the `java` command names it.
std::string java_class_of(const std::string& origin, const Outline& outline, const SourceFunction& function);

}  // namespace hanoi
