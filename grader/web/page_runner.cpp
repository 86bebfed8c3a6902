#include "grader/web/page_runner.hpp"

#include <nlohmann/json.hpp>

#include "grader/runner/command_text.hpp"
#include "grader/runner/program_end.hpp"
#include "grader/support/embedded.hpp"
#include "grader/support/encoding.hpp"
#include "grader/support/json_writer.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// The folders of a run, laid out as grader/runner has them.
constexpr const char* page_source_folder = "/source/";
constexpr const char* page_support_folder = "/support/";
constexpr const char* page_work_folder = "/work/";

std::string message_of_run(const ProcessEnd& end, bool keep_end) {
    return message_from_errors(replace_all(end.errors, page_source_folder, ""), keep_end);
}

class FinishedExecution final : public Execution {
public:
    FinishedExecution(std::unique_ptr<ByteSource> output, ProgramEnd end)
        : output_(std::move(output)), end_(std::move(end)) {}
    std::size_t read(std::span<char> buffer) override { return output_->read(buffer); }
    ProgramEnd finish() override { return end_; }

private:
    std::unique_ptr<ByteSource> output_;
    ProgramEnd end_;
};

}  // namespace

bool page_can_run(const Language& language) {
    return language.name == "javascript";
}

class PageRunner::PageProgram final : public BuiltProgram {
public:
    PageProgram(const PageRunner& runner, const StudentSources& sources, EntryPoint entry)
        : runner_(runner), sources_(sources), entry_(std::move(entry)) {
        if (!entry_.for_calls && !entry_.language->build.empty()) build_end_ = run(entry_.language->build, {}).end;
    }

    std::optional<ProgramEnd> build_failure() const override {
        if (build_end_.clean()) return std::nullopt;
        return end_of_build(build_end_, message_of_run(build_end_, /*keep_end=*/false));
    }

    std::unique_ptr<Execution> start(const ProgramInput& input) const override {
        const FinishedRun& made = run(entry_.for_calls ? entry_.language->call : entry_.language->run, input);
        RunLimits limits = runner_.limits_;
        limits.cpu_seconds = made.seconds;
        return std::make_unique<FinishedExecution>(
            runner_.files_.open(made.output_path),
            end_of_execution(made.end, message_of_run(made.end, /*keep_end=*/true), entry_, limits));
    }

private:
    const FinishedRun& run(const std::vector<std::string>& command, const ProgramInput& input) const {
        if (runner_.next_run_ < runner_.runs_.size()) return runner_.runs_[runner_.next_run_++];
        const RunLimits& limits = runner_.limits_;
        Placeholders values{{Placeholder::main, {page_source_folder + entry_.file}},
                            {Placeholder::source, {"/source"}},
                            {Placeholder::support, {"/support"}},
                            {Placeholder::memory_mb, {std::to_string(limits.memory_mb)}},
                            {Placeholder::moves, {std::to_string(limits.moves)}},
                            {Placeholder::call, {input.call}}};
        values[Placeholder::flags] = filled_words(entry_.language->flags, values);
        const OutputLimits output = output_limits(entry_, limits);
        JsonWriter json;
        json.begin_object().member("words", filled_words(command, values));
        json.member("environment", filled_words(entry_.language->environment, values));
        json.member("folder", page_work_folder).member("input", input.input).member("seconds", limits.cpu_seconds);
        json.member("mostLines", output.lines).member("mostBytes", output.bytes);
        write_files(json.key("files"));
        throw RunWanted{json.end_object().take()};
    }

    void write_files(JsonWriter& json) const {
        json.begin_object();
        for (const auto& [name, text] : sources_.texts) json.member(page_source_folder + name, text);
        for (const EmbeddedFile& file : embedded_files()) {
            if (folder_of(file.path) != "grader/runner/assets/") continue;
            json.member(page_support_folder + std::string(base_name_of(file.path)), file.content);
        }
        for (const SubmittedFile* file : data_files_beside(sources_, entry_)) {
            json.member(page_work_folder + std::string(base_name_of(file->name)),
                        to_text(read_up_to(*runner_.files_.open(file->path), file->bytes)));
        }
        json.end_object();
    }

    const PageRunner& runner_;
    const StudentSources& sources_;
    EntryPoint entry_;
    ProcessEnd build_end_;
};

std::unique_ptr<BuiltProgram> PageRunner::build(const StudentSources& sources, const EntryPoint& entry) const {
    return std::make_unique<PageProgram>(*this, sources, entry);
}

void PageRunner::take(const nlohmann::json& run) {
    const std::string excess = run.at("excess");
    ProcessEnd end{.status = run.at("status"), .errors = run.at("errors")};
    if (!excess.empty()) end.excess = excess == "time" ? Excess::cpu_time : Excess::output;
    runs_.push_back({run.at("path"), std::move(end), run.at("seconds")});
    next_run_ = 0;
}

}  // namespace hanoi
