// grader/web: the checker page. The core is compiled to WebAssembly, and answers the page's requests in JSON.
//
//   course        the assignment that the page shows, or one that is made for a single puzzle
//   task_views    a task, its puzzle and a game played by hand, as data to draw
//   grading       pasted text, files or a script to the student's feedback
//   page_runner   a ProgramRunner whose runs the page makes
//   browser       what goes in and out of the WebAssembly module
//   page/         the HTML, CSS and JavaScript, which hold no rule, reading or score
//
// page/types.d.ts has the form of each request and reply.
#pragma once

#include "grader/web/grading.hpp"

namespace hanoi {

class Checker {
public:
    // `handed_in` has the files that a request names by their path, and must outlive it.
    Checker(const Files& handed_in, SearchBudget budget) : handed_in_(handed_in), budget_(budget) {}

    // Any failure is the reply {"error": message}.
    std::string answer(std::string_view request);

private:
    std::string reply_to(const nlohmann::json& request);
    std::string check_log(const nlohmann::json& request) const;

    const Files& handed_in_;
    SearchBudget budget_;
    std::unique_ptr<Grading> grading_;  // kept while the page makes the runs that it asks for
};

}  // namespace hanoi
