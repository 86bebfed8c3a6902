#include "grader/marks/program_files.hpp"

#include <algorithm>

namespace hanoi {

std::set<std::string> files_named_in(const Result& result) {
    std::set<std::string> names;
    if (result.from_program || result.run_fault) names.insert(result.file);
    if (result.mend) names.insert(result.mend->file);
    if (result.place) {
        names.insert(result.place->file);
        for (const OpenCall& call : result.place->calls) names.insert(call.file);
    }
    for (const CallStep& step : result.call_tree) names.insert(step.file);
    return names;
}

void keep_program_files(StudentResult& student, const Assignment& assignment, const Files& storage) {
    std::set<std::string> named;
    GradedEntries entries;
    for (const CaseResult& graded : student.cases) {
        named.merge(files_named_in(graded.result));
        const std::optional<FunctionCall>& call = std::ranges::find(assignment.tasks, graded.task, &Task::name)->call;
        if (named.contains(graded.result.file)) entries.emplace(graded.result.file, call ? call->written : "");
    }
    if (named.empty()) return;
    std::vector<SubmittedFile> files;
    files.reserve(student.files.size());
    for (const GradedFile& graded : student.files) files.push_back(graded.file);
    student.sources = read_sources(files, assignment.languages, storage).texts;
    student.functions = distinctive_functions(student.sources, assignment.languages, entries);
    std::erase_if(student.sources, [&](const auto& source) {
        return !named.contains(source.first) || source.second.size() > shown_file_limit.value;
    });
}

}  // namespace hanoi
