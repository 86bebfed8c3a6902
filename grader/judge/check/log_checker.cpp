#include "grader/judge/check/log_checker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/judge/check/unknown_size.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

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

std::vector<Result> judge_sizes(ByteSource& source, const Casebook& book, std::vector<int> sizes,
                                const JudgeRequest& request) {
    if (sizes.empty() && book.spec().fixed_n()) sizes = {*book.spec().fixed_n()};
    return sizes.empty() ? judge_log_of_unknown_size(source, book, request) : judge_log(source, book, sizes, request);
}

}  // namespace

LogChecker::LogChecker(Spec spec, CheckOptions options, Host host)
    : options_(std::move(options)),
      book_(std::make_shared<Spec>(std::move(spec)), options_.log, {}, options_.budget, host),
      fields_(options_.fields.kept) {
    for (const std::string& field : {options_.fields.text, options_.fields.n, options_.fields.spec}) {
        if (!field.empty()) fields_.push_back(field);
    }
    check_read_options({options_.log}, book_.spec().base);
    for (const int n : options_.sizes) book_.at(n);
    if (options_.sizes.empty() && book_.spec().fixed_n()) book_.at(*book_.spec().fixed_n());
}

const std::string& LogChecker::field_of(const DataRecord& record, const std::string& name, std::string_view use) const {
    const auto& value = record.values[static_cast<std::size_t>(std::ranges::find(fields_, name) - fields_.begin())];
    if (value) return value->text;
    throw InputError(fmt::format("the record has no value for --{}-field {}{}", use, in_quotes(name),
                                 suggestion(name, record.field_names)));
}

const Casebook& LogChecker::book_named(const std::string& spec) const {
    if (!other_books_.contains(spec)) {
        // A data set may come from anyone, so it can name only what is built in or a spec's file.
        if (spec.find_first_of("./") != std::string::npos && !spec.ends_with(".yaml") && !spec.ends_with(".yml")) {
            throw InputError("the record's spec " + in_quotes(spec) +
                             " is neither built in nor a .yaml file; check --spec-field");
        }
        other_books_.try_emplace(spec, std::make_shared<Spec>(load_spec(spec, *book_.host().files)), options_.log,
                                 Scoring{}, options_.budget, book_.host());
    }
    return other_books_.at(spec);
}

std::vector<Result> LogChecker::judge_record(const DataRecord& record, const JudgeRequest& request) const {
    const RecordFields& fields = options_.fields;
    Result unread{.file = request.file, .spec = book_.spec().name(), .verdict = Verdict::unreadable};
    try {
        if (record.fault) throw InputError(*record.fault);
        const Casebook& book =
            fields.spec.empty() ? book_ : book_named(std::string(trim(field_of(record, fields.spec, "spec"))));
        unread.spec = book.spec().name();
        const bool has_own_sizes = !fields.n.empty() && !book.spec().fixed_n();
        const std::vector<int> sizes = has_own_sizes ? sizes_in(field_of(record, fields.n, "n")) : options_.sizes;
        if (has_own_sizes && sizes.size() == 1) unread.n = sizes.front();
        MemorySource source(field_of(record, fields.text, "text"));
        return judge_sizes(source, book, sizes, request);
    } catch (const InputError& error) {
        unread.notes.emplace_back(unreadable_note, fmt::format("line {}: {}", record.line, error.what()));
        return {unread};
    }
}

void LogChecker::check(ByteSource& source, const JudgeRequest& request,
                       const std::function<void(const Result&)>& take) const {
    if (options_.fields.text.empty()) {
        for (const Result& result : judge_sizes(source, book_, options_.sizes, request)) take(result);
        return;
    }
    read_data_set(source, request.file, fields_, [&](const DataRecord& record) {
        RecordLabel label{record.line};
        for (std::size_t field = 0; field < options_.fields.kept.size(); ++field) {
            label.kept.emplace_back(fields_[field], record.values[field] ? record.values[field]->json : "null");
        }
        for (Result& result : judge_record(record, request)) {
            result.record = label;
            take(result);
        }
    });
}

}  // namespace hanoi
