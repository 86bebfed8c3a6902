#pragma once

#include <nlohmann/json_fwd.hpp>

#include "grader/source/student_sources.hpp"
#include "grader/spec/assignment.hpp"

namespace hanoi {

// An assignment with its own files, behind which lie those that the student handed in.
class Course final : public Files {
public:
    // `choice` names an assignment, or a spec and an n, which become an assignment of one case.
    Course(const nlohmann::json& choice, const Files& handed_in);

    bool has(const std::string& path) const override { return texts_.contains(path); }
    std::unique_ptr<ByteSource> open(const std::string& path) const override;

    const Assignment& assignment() const { return assignment_; }
    const Task& task_named(const std::string& name) const;

private:
    const Files& handed_in_;
    TextsByName texts_;
    Assignment assignment_;
};

}  // namespace hanoi
