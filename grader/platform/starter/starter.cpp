#include "grader/platform/starter/starter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/platform/path_within.hpp"
#include "grader/platform/starter/assignment_files.hpp"
#include "grader/platform/starter/portable_program.hpp"
#include "grader/platform/starter/student_readme.hpp"
#include "grader/spec/catalogue.hpp"
#include "grader/support/embedded.hpp"
#include "grader/support/text.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr double gradescope_default_seconds = 600;

std::string starter_asset(const std::string& name) {
    return std::string(embedded_file("grader/platform/assets/" + name));
}

void add_files(std::vector<ZipEntry>& files, const std::vector<ZipEntry>& more) {
    files.insert(files.end(), more.begin(), more.end());
}

bool runs_programs(const Task& task) {
    return !task.manual && task.submit != Submit::moves;
}

// What students' programs are built, run and confined with, by the names of Debian and Ubuntu.
std::string toolchain_packages(const Assignment& assignment) {
    std::vector<std::string> packages;
    for (const Language& language : assignment.languages) {
        const auto needs_it = [&](const Task& task) { return runs_programs(task) && task.accepts(language); };
        if (language.install.empty() || std::ranges::none_of(assignment.tasks, needs_it)) continue;
        const auto is_plain = [](char letter) {
            return is_ascii_letter(letter) || is_digit(letter) ||
                   std::string_view(" +-._").find(letter) != std::string_view::npos;
        };
        if (!std::ranges::all_of(language.install, is_plain)) {
            throw InputError(fmt::format("{}: \"install\" of the language {} must name packages, not {}",
                                         assignment.file, language.name, in_quotes(language.install)));
        }
        packages.push_back(language.install);
    }
    // Debian only recommends the C library's headers with gcc.
    if (std::ranges::find(packages, "gcc") != packages.end()) packages.emplace_back("libc6-dev");
    if (!packages.empty()) packages.emplace_back("bubblewrap");
    return join(packages, " ");
}

bool lies_within(const Assignment& assignment, const fs::path& folder) {
    const std::vector<std::string> built_in = built_in_names(DocumentKind::assignment);
    return std::ranges::find(built_in, assignment.file) == built_in.end() &&
           !path_within(assignment.file, folder).empty();
}

void add_gradescope_notes(StarterKit& kit, const Assignment& assignment) {
    kit.notes.push_back(fmt::format("Upload autograder.zip to Gradescope, and set the autograder's points to {}.",
                                    decimal_text(assignment.max_score())));
    double slowest_seconds = 0;
    for (const Task& task : assignment.tasks) {
        if (runs_programs(task)) slowest_seconds += assignment.limits.wall_seconds * double(task.all_sizes().size());
    }
    if (slowest_seconds > gradescope_default_seconds) {
        kit.notes.emplace_back(
            "A program that runs out of time in every case would pass Gradescope's default of 10 minutes; raise that.");
    }
}

StarterKit instructor_kit(const Assignment& assignment, const StarterRequest& request) {
    StarterKit kit = editable_files(assignment);
    std::vector<ZipEntry> zipped = kit.files;
    // Once the instructor is editing a copy in this folder, that copy is not ours to write again.
    if (lies_within(assignment, request.folder)) {
        if (request.target == StarterTarget::editing) {
            throw InputError(fmt::format("{} is in {} already; name another folder, or add --for gradescope",
                                         assignment.file, request.folder.string()));
        }
        kit = {};
    }
    if (request.target == StarterTarget::editing) return kit;
    const PortableProgram program = portable_program(request.program);
    add_files(zipped, program.files);
    zipped.push_back(
        {"setup.sh", replace_all(starter_asset("setup.sh"), "@PACKAGES@", toolchain_packages(assignment)), true});
    zipped.push_back({"run_autograder", starter_asset("run_autograder.sh"), true});
    kit.files.push_back({"autograder.zip", make_zip(zipped)});
    kit.notes.push_back(program.origin);
    add_gradescope_notes(kit, assignment);
    return kit;
}

StarterKit student_kit(const Assignment& assignment, const StarterRequest& request) {
    if (lies_within(assignment, request.folder)) {
        throw InputError(fmt::format("{} holds your own {}, which students must not get; name a new folder",
                                     request.folder.string(), assignment.file));
    }
    StarterKit kit = practice_files(assignment);
    const PortableProgram program = portable_program(request.program);
    const bool in_repository = request.target != StarterTarget::students;
    add_files(kit.files, {{"README.md", student_readme(assignment, in_repository)},
                          {"check.sh", starter_asset("check.sh"), true},
                          {".hanoi/grader.zip", make_zip(program.files)}});
    if (request.target == StarterTarget::github) {
        kit.files.push_back({".github/workflows/hanoi.yml", starter_asset("github.yml")});
    } else if (request.target == StarterTarget::gitlab) {
        const std::string packages(trim("unzip " + toolchain_packages(assignment)));
        kit.files.push_back({".gitlab-ci.yml", replace_all(starter_asset("gitlab.yml"), "@PACKAGES@", packages)});
    }
    kit.notes.push_back(program.origin);
    kit.notes.emplace_back(in_repository
                               ? "Commit all of this folder, .hanoi too, to the repository that students start from."
                               : "Hand out all of this folder, .hanoi too.");
    return kit;
}

bool holds_exactly(const fs::path& path, const std::string& content) {
    std::error_code error;
    return fs::file_size(path, error) == content.size() && read_file(path, copied_file_limit) == content;
}

}  // namespace

StarterKit make_starter_kit(const Assignment& assignment, const StarterRequest& request) {
    const bool for_instructor = request.target == StarterTarget::editing || request.target == StarterTarget::gradescope;
    return for_instructor ? instructor_kit(assignment, request) : student_kit(assignment, request);
}

void write_starter_kit(const StarterKit& kit, const fs::path& folder, bool replace) {
    std::vector<std::string> in_the_way;
    for (const ZipEntry& file : kit.files) {
        std::error_code absent;
        const fs::path path = folder / file.name;
        if (fs::exists(fs::symlink_status(path, absent)) && !holds_exactly(path, file.content)) {
            in_the_way.push_back(path);
        }
    }
    if (!replace && !in_the_way.empty()) {
        throw InputError(
            fmt::format("nothing was written, since it would replace {}; name a new folder, or add --force",
                        join(in_the_way, ", ")));
    }
    for (const ZipEntry& file : kit.files) {
        write_file(folder / file.name, file.content);
        if (!file.executable) continue;
        fs::permissions(folder / file.name, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }
}

}  // namespace hanoi
