#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "grader/cli/formats.hpp"
#include "grader/cli/shared_options.hpp"
#include "grader/cli/terminal.hpp"
#include "grader/judge/check/log_checker.hpp"
#include "grader/system/files.hpp"
#include "grader/system/threads.hpp"

namespace hanoi {
namespace {

std::vector<Option> data_set_option_table() {
    return {{"text-field", "FIELD",
             "FILE is a data set (JSON Lines, a JSON array or CSV) with one log a record, in this field; a.b reaches "
             "inside"},
            {"n-field", "FIELD", "the field with each record's n"},
            {"spec-field", "FIELD", "the field with each record's spec"},
            {"keep", "FIELD,...", "fields to copy into each record's result"}};
}

void check_readable(const std::string& file) {
    std::error_code ignored;
    if (file == "-") return;
    if (access(file.c_str(), R_OK) != 0) throw cannot_open(file);
    if (std::filesystem::is_directory(file, ignored))
        throw InputError(file + " is a folder; `check` takes files, and `grade` a class's folder");
}

CheckOptions check_options_from(const Arguments& arguments) {
    if (std::ranges::count(arguments.list("keep"), "line") > 0)
        throw InputError("--keep cannot keep a field named \"line\": a record's own line has that name");
    for (const Option& option : data_set_option_table()) {
        if (arguments.has(option.name) && !arguments.has("text-field"))
            throw InputError(option.flag() + " needs --text-field");
    }
    return {
        log_options_from(arguments),
        sizes_from(arguments),
        {arguments.text("text-field"), arguments.text("n-field"), arguments.text("spec-field"), arguments.list("keep")},
        search_budget_from(arguments)};
}

// Beside a format that a program reads, the trace goes to standard error.
TraceListener trace_listener(const Arguments& arguments) {
    if (!arguments.has("trace")) return {};
    if (arguments.text("format", "text") != "text") {
        return [](const TracedMove& move) { write_all(STDERR_FILENO, trace_text(move, {}), "standard error"); };
    }
    return [style = output_style()](const TracedMove& move) { write_standard_output(trace_text(move, style)); };
}

// The bytes read of all the files, in megabytes on a bar. A pipe has no known end, and gets none.
class ReadingProgress {
public:
    explicit ReadingProgress(const std::vector<std::string>& files) {
        for (const std::string& file : files) {
            std::error_code not_regular;
            const std::uintmax_t bytes = std::filesystem::file_size(file, not_regular);
            if (!not_regular) total_ += bytes;
        }
    }

    std::size_t count(std::size_t bytes) {
        bar.show(std::min(done_ += bytes, total_) / megabyte, total_ / megabyte);
        return bytes;
    }

    ProgressBar bar{"Checking (MB)"};

private:
    static constexpr std::uint64_t megabyte = 1'000'000;
    std::atomic<std::uint64_t> done_ = 0;
    std::uint64_t total_ = 0;
};

class CountedSource final : public ByteSource {
public:
    CountedSource(ByteSource& source, ReadingProgress& progress) : source_(source), progress_(progress) {}

    std::size_t read(std::span<char> buffer) override { return progress_.count(source_.read(buffer)); }
    std::optional<FileExtent> extent() const override { return source_.extent(); }
    std::size_t read_at(std::uint64_t position, std::span<char> buffer) const override {
        return progress_.count(source_.read_at(position, buffer));
    }
    void seek(std::uint64_t position) override { source_.seek(position); }

private:
    ByteSource& source_;
    ReadingProgress& progress_;
};

int run_check(const Arguments& arguments) {
    Spec spec = load_spec(arguments.operands[0], disk());
    std::vector<std::string> files(arguments.operands.begin() + 1, arguments.operands.end());
    if (files.empty()) files.emplace_back("-");
    std::ranges::for_each(files, check_readable);
    const LogChecker checker(std::move(spec), check_options_from(arguments), machine());
    const auto printer = make_check_printer(arguments);
    ExitStatus status = exit_success;
    ReadingProgress progress(files);
    const bool shows_progress = progress.bar.on_terminal() && !arguments.has("trace");
    for (const std::string& file : files) {
        FileSource plain(file);
        CountedSource counted_source(plain, progress);
        ByteSource& source = shows_progress ? static_cast<ByteSource&>(counted_source) : plain;
        checker.check(source, {.file = file, .trace = trace_listener(arguments), .trace_left_out = true},
                      [&](const Result& result) {
                          const bool too_long = arguments.has("require-shortest") && result.longer_than_reference();
                          const bool passed = result.verdict == Verdict::solved && !too_long;
                          progress.bar.erase();
                          printer->print(result, passed);
                          if (!passed)
                              status = std::max(status, result.verdict == Verdict::unreadable ? exit_could_not_judge
                                                                                              : exit_not_solved);
                      });
    }
    progress.bar.erase();
    printer->finish();
    return status;
}

}  // namespace

Command check_command() {
    std::vector<Option> options{
        {"n", "N[,N...]", "the size of each run in the log; without it, n is taken from the log"}};
    append_options(options, log_option_table());
    options.push_back({"require-shortest", "", "exit 1 for a solution longer than the reference"});
    options.push_back({"trace", "", "show each move as it was read, with the rods after it"});
    append_options(options, data_set_option_table());
    append_options(options, {search_budget_option(), format_option()});
    return {.name = "check",
            .operands = "SPEC [FILE...]",
            .least_operands = 1,
            .summary = "Judge move logs. No FILE, or -, is standard input.",
            .options = options,
            .examples = {"check hanoi moves.txt -n 3", "check hanoi tester-output.txt -n 3,4,8 --rods A,C,B",
                         "check hanoi replies.jsonl --text-field reply --n-field n --keep id --format json"},
            .run = run_check};
}

}  // namespace hanoi
