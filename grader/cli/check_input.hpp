// What `check` is given: logs with or without their n, or data sets of them.
#pragma once

#include "grader/cli/command.hpp"
#include "grader/judge/judge.hpp"
#include "grader/reading/data_set.hpp"

namespace hanoi {

std::vector<Option> data_set_option_table();

class CheckInput {
public:
    // Throws InputError for any fault of the call, a missing file too, so that none shows only after some results.
    explicit CheckInput(const Arguments& arguments);

    const std::vector<std::string>& files() const { return files_; }
    // Hands over one result a run or a record, in order.
    void judge(ByteSource& source, const JudgeRequest& request, const std::function<void(const Result&)>& take) const;

private:
    std::vector<Result> judge_sizes(ByteSource& source, const Casebook& book, const std::vector<int>& sizes,
                                    const JudgeRequest& request) const;
    std::vector<Result> judge_record(const DataRecord& record, const JudgeRequest& request) const;
    const FieldValue& field_of(const DataRecord& record, const std::string& option) const;
    const Casebook& book_named(const std::string& spec) const;

    Arguments arguments_;
    Casebook book_;
    std::vector<std::string> files_;
    std::vector<std::string> fields_;  // the kept ones first
    mutable std::map<std::string, Casebook> other_books_;
};

}  // namespace hanoi
