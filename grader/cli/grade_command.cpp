#include <fmt/core.h>

#include <algorithm>

#include "grader/batch/batch.hpp"
#include "grader/cli/formats.hpp"
#include "grader/cli/hand_back.hpp"
#include "grader/cli/shared_options.hpp"
#include "grader/cli/terminal.hpp"
#include "grader/cli/work_options.hpp"
#include "grader/platform/download.hpp"
#include "grader/report/class_json.hpp"
#include "grader/report/grades_csv.hpp"
#include "grader/report/pages.hpp"
#include "grader/support/parallel.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

void write_output_folder(const std::filesystem::path& folder, const ClassResults& results,
                         const HandBackFiles& handed_back) {
    const auto write = [&](const std::vector<OutputFile>& files) {
        for (const OutputFile& file : files) write_file(folder / file.name, file.content);
    };
    for (const StudentResult& student : results.students) {
        write(feedback_files(*results.assignment, student));
        write(instructor_files(*results.assignment, student));
    }
    write(class_pages(results));
    write(handed_back.files);
    write({{"grades.csv", grades_csv(results)}, {"results.json", class_json(results)}});
}

int run_grade(const Arguments& arguments) {
    const auto assignment = std::make_shared<const Assignment>(load_assignment(arguments.operands[0]));
    const auto least_percent = arguments.number("min-score", 0, 100);
    const HandBack hand_back(arguments, *assignment);
    const ScratchFolder scratch;
    const HandedIn handed_in = open_class({arguments.operands.begin() + 1, arguments.operands.end()},
                                          arguments.has("single"), scratch, arguments.text("out"));
    ClassResults results;
    {
        ProgressBar bar("Grading");
        results =
            grade_class(assignment, handed_in,
                        {.jobs = static_cast<unsigned>(arguments.integer("jobs", 1, 256).value_or(usable_cores())),
                         .work = work_options_from(arguments),
                         .progress = [&](std::size_t done, std::size_t total) { bar.show(done, total); }});
    }
    const HandBackFiles handed_back = hand_back.make_files(results);
    if (arguments.has("out")) write_output_folder(arguments.text("out"), results, handed_back);
    print_class(arguments, results);
    for (const std::string& note : handed_back.notes) fmt::print(stderr, "{}\n", printable(note));
    const auto too_low = [&](const StudentResult& student) {
        return student.score * 100 < *least_percent * student.max_score - 1e-6;
    };
    return least_percent && std::ranges::any_of(results.students, too_low) ? exit_not_solved : exit_success;
}

}  // namespace

Command grade_command() {
    std::vector<Option> options{{"out", "DIR", "write grades.csv, results.json and the pages into this folder"},
                                {"single", "", "PATH is one student's work"},
                                {"min-score", "PERCENT", "exit 1 if any score is lower"},
                                {"jobs", "N", "how many students to grade at once; the default is one a core"}};
    append_options(options, work_option_table());
    append_options(options, hand_back_option_table());
    options.push_back(grade_format_option());
    return {.name = "grade",
            .operands = "ASSIGNMENT PATH...",
            .least_operands = 2,
            .summary = "Grade a class, or with --single one student's work.",
            .options = options,
            .examples = {"grade extended_hanoi submissions.zip --out results", "grade classic . --single"},
            .run = run_grade};
}

}  // namespace hanoi
