// What `check` does: judges logs with or without their n, or data sets of them.
#pragma once

#include <map>

#include "grader/judge/check/data_set.hpp"
#include "grader/judge/judge.hpp"

namespace hanoi {

// The names of a data set's fields. Without `text`, a file is one log.
struct RecordFields {
    std::string text;
    std::string n;
    std::string spec;
    std::vector<std::string> kept;
};

struct CheckOptions {
    LogOptions log;
    std::vector<int> sizes;  // of the log's runs; where empty, they are taken from the log
    RecordFields fields;
    SearchBudget budget;
};

class LogChecker {
public:
    // Throws InputError for any fault of the options, so that none shows only after some results.
    LogChecker(Spec spec, CheckOptions options, Host host = {});

    // Hands over one result a run or a record, in order.
    void check(ByteSource& source, const JudgeRequest& request, const std::function<void(const Result&)>& take) const;

private:
    std::vector<Result> judge_record(const DataRecord& record, const JudgeRequest& request) const;
    const std::string& field_of(const DataRecord& record, const std::string& name, std::string_view use) const;
    const Casebook& book_named(const std::string& spec) const;

    CheckOptions options_;
    Casebook book_;
    std::vector<std::string> fields_;  // the kept ones first
    mutable std::map<std::string, Casebook> other_books_;
};

}  // namespace hanoi
