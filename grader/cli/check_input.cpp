#include "grader/cli/check_input.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "grader/cli/shared_options.hpp"
#include "grader/judge/unknown_size.hpp"
#include "grader/support/files.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::vector<std::string> fields_asked_for(const Arguments& arguments) {
    std::vector<std::string> fields = arguments.list("keep");
    if (std::ranges::count(fields, "line") > 0)
        throw InputError("--keep cannot keep a field named \"line\": a record's own line has that name");
    for (const Option& option : data_set_option_table()) {
        if (arguments.has(option.name) && !arguments.has("text-field"))
            throw InputError(option.flag() + " needs --text-field");
        if (arguments.has(option.name) && option.name != "keep") fields.push_back(arguments.text(option.name));
    }
    return fields;
}

void check_readable(const std::string& file) {
    std::error_code ignored;
    if (file == "-") return;
    if (access(file.c_str(), R_OK) != 0) throw cannot_open(file);
    if (std::filesystem::is_directory(file, ignored))
        throw InputError(file + " is a folder; `check` takes files, and `grade` a class's folder");
}

// 3, "3", 3.0 or [3, 4].
std::vector<int> sizes_in(const std::string& text) {
    std::vector<int> sizes;
    const std::string list = replace_all(replace_all(text, "[", ""), "]", "");
    for (const std::string_view item : split(list, ',')) {
        const auto n = parse_decimal(trim(item));
        if (!n || *n < 0 || *n > most_disks || *n != static_cast<int>(*n)) {
            throw InputError(fmt::format("the record's n must be a whole number from 0 to {}, not {}; check --n-field",
                                         most_disks, in_quotes(text)));
        }
        sizes.push_back(static_cast<int>(*n));
    }
    return sizes;
}

}  // namespace

std::vector<Option> data_set_option_table() {
    return {{"text-field", "FIELD",
             "FILE is a data set (JSON Lines, a JSON array or CSV) with one log a record, in this field; a.b reaches "
             "inside"},
            {"n-field", "FIELD", "the field with each record's n"},
            {"spec-field", "FIELD", "the field with each record's spec"},
            {"keep", "FIELD,...", "fields to copy into each record's result"}};
}

CheckInput::CheckInput(const Arguments& arguments)
    : arguments_(arguments),
      book_(std::make_shared<Spec>(load_spec(arguments.operands[0])), log_options_from(arguments), {},
            search_budget_from(arguments)),
      files_(arguments.operands.begin() + 1, arguments.operands.end()),
      fields_(fields_asked_for(arguments)) {
    if (files_.empty()) files_.emplace_back("-");
    std::ranges::for_each(files_, check_readable);
    check_read_options(read_options(book_.options()), book_.spec().base);
    for (const int n : sizes_from(arguments, book_.spec())) book_.at(n);
}

std::vector<Result> CheckInput::judge_sizes(ByteSource& source, const Casebook& book, const std::vector<int>& sizes,
                                            const JudgeRequest& request) const {
    const std::vector<int> known = sizes.empty() ? sizes_from(arguments_, book.spec()) : sizes;
    return known.empty() ? judge_log_of_unknown_size(source, book, request) : judge_log(source, book, known, request);
}

const FieldValue& CheckInput::field_of(const DataRecord& record, const std::string& option) const {
    const std::string name = arguments_.text(option);
    const auto& value = record.values[static_cast<std::size_t>(std::ranges::find(fields_, name) - fields_.begin())];
    if (!value)
        throw InputError(fmt::format("the record has no value for --{} {}{}", option, in_quotes(name),
                                     suggestion(name, record.field_names)));
    return *value;
}

const Casebook& CheckInput::book_named(const std::string& spec) const {
    if (!other_books_.contains(spec)) {
        // A data set may come from anyone, so it can name only what is built in or a spec's file.
        if (spec.find_first_of("./") != std::string::npos && !spec.ends_with(".yaml") && !spec.ends_with(".yml")) {
            throw InputError("the record's spec " + in_quotes(spec) +
                             " is neither built in nor a .yaml file; check --spec-field");
        }
        other_books_.try_emplace(spec, std::make_shared<Spec>(load_spec(spec)), book_.options(), Scoring{},
                                 search_budget_from(arguments_));
    }
    return other_books_.at(spec);
}

std::vector<Result> CheckInput::judge_record(const DataRecord& record, const JudgeRequest& request) const {
    std::string spec = book_.spec().name();
    std::vector<int> sizes;
    try {
        if (record.fault) throw InputError(*record.fault);
        const Casebook& book =
            arguments_.has("spec-field") ? book_named(std::string(trim(field_of(record, "spec-field").text))) : book_;
        spec = book.spec().name();
        if (arguments_.has("n-field") && !book.spec().fixed_n()) sizes = sizes_in(field_of(record, "n-field").text);
        MemorySource source(field_of(record, "text-field").text);
        return judge_sizes(source, book, sizes, request);
    } catch (const InputError& error) {
        Result result = unreadable_result(spec, request.file, fmt::format("line {}: {}", record.line, error.what()));
        if (sizes.size() == 1) result.n = sizes.front();
        return {result};
    }
}

void CheckInput::judge(ByteSource& source, const JudgeRequest& request,
                       const std::function<void(const Result&)>& take) const {
    if (fields_.empty()) {
        for (const Result& result : judge_sizes(source, book_, {}, request)) take(result);
        return;
    }
    const std::size_t kept = arguments_.list("keep").size();
    read_data_set(source, request.file, fields_, [&](const DataRecord& record) {
        RecordLabel label{record.line};
        for (std::size_t field = 0; field < kept; ++field) {
            label.kept.emplace_back(fields_[field], record.values[field] ? record.values[field]->json : "null");
        }
        for (Result& result : judge_record(record, request)) {
            result.record = label;
            take(result);
        }
    });
}

}  // namespace hanoi
