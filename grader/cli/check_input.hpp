// What `check` is given: logs with or without their n, or data sets of them.
#pragma once

#include "grader/cli/command.hpp"
#include "grader/judge/judge.hpp"

namespace hanoi {

std::vector<Option> data_set_option_table();

class CheckInput {
public:
    explicit CheckInput(const Arguments& arguments);

    const std::vector<std::string>& files() const { return files_; }
    // Hands over one result a run or a record, in order.
    void judge(ByteSource& source, const JudgeRequest& request, const std::function<void(const Result&)>& take) const;

private:
    Casebook book_;
    std::vector<int> sizes_;
    std::vector<std::string> files_;
};

}  // namespace hanoi
