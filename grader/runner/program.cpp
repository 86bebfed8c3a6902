#include "grader/runner/program.hpp"

#include "grader/runner/interrupt.hpp"
#include "grader/runner/program_end.hpp"
#include "grader/support/embedded.hpp"
#include "grader/support/text.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace fs = std::filesystem;
namespace {

// A program's lines are not all moves: this many more are allowed for prompts, headers and totals.
constexpr std::uint64_t spare_output_lines = 10'000;
constexpr std::uint64_t output_bytes_per_line = 100;
constexpr std::uint64_t copied_data_bytes = 1U << 20U;

using Placeholders = std::map<Placeholder, std::vector<std::string>>;

// A placeholder that stands for several values repeats its word. What is filled in is not read again.
std::vector<std::string> filled_word(std::string_view word, const Placeholders& values) {
    for (std::size_t open = word.find('{'); open != std::string_view::npos; open = word.find('{', open + 1)) {
        const std::size_t close = word.find('}', open);
        const std::string_view name = close == std::string_view::npos ? "" : word.substr(open + 1, close - open - 1);
        const auto found =
            std::ranges::find_if(values, [&](const auto& entry) { return code_of(entry.first) == name; });
        if (found == values.end()) continue;
        std::vector<std::string> words;
        for (const std::string& value : found->second) {
            for (const std::string& rest : filled_word(word.substr(close + 1), values)) {
                words.push_back(std::string(word.substr(0, open)) + value + rest);
            }
        }
        return words;
    }
    return {std::string(word)};
}

std::vector<std::string> filled_words(const std::vector<std::string>& pattern, const Placeholders& values) {
    std::vector<std::string> words;
    for (const std::string& word : pattern) std::ranges::move(filled_word(word, values), std::back_inserter(words));
    return words;
}

// A frame of the language's own library, or of the stand-in page.
bool is_foreign_frame(std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
    return line.starts_with("Node.js v") ||
           (line.starts_with("at ") && (has("java.base/") || has("node:") || has("/support/")));
}

// Python says last what went wrong; most others say it first.
std::string message_excerpt(const std::vector<std::string>& lines, bool keep_end) {
    constexpr std::size_t most_lines = 12;
    if (lines.size() <= most_lines) return join(lines, "\n");
    const std::ptrdiff_t last_lines = keep_end ? 4 : 0;
    std::vector<std::string> kept(lines.begin(), lines.begin() + std::ptrdiff_t{most_lines} - last_lines);
    kept.emplace_back("...");
    kept.insert(kept.end(), lines.end() - last_lines, lines.end());
    return join(kept, "\n");
}

// The compiler's temporary files have random names.
std::string without_temporary_names(std::string line, const std::string& folder) {
    for (std::size_t at = 0; (at = line.find(folder, at)) != std::string::npos;) {
        line.replace(at, line.find_first_of(" :'\"(", at + folder.size()) - at, "(temporary file)");
    }
    return line;
}

}  // namespace

Program::Program(const Sandbox& sandbox, const Toolchain& toolchain, const StudentSources& sources, EntryPoint entry,
                 const RunLimits& limits)
    : sandbox_(sandbox),
      toolchain_(toolchain),
      sources_(sources),
      entry_(std::move(entry)),
      limits_(limits),
      plan_(plan_build(sources, entry_)) {
    place_files();
    if (entry_.for_calls || entry_.language->build.empty()) return;
    for (const std::vector<std::string>& files : plan_.attempts) {
        ConfinedCommand command = command_from(entry_.language->build, files, "");
        const auto seconds = static_cast<double>(build_time_limit.value);
        command.limits = {seconds, seconds, build_memory_limit.value >> 20U, scratch_size_limit.value};
        command.builds = true;
        build_end_ = sandbox_.start(command, folder_)->wait();
        throw_if_interrupted();
        if (build_end_.status == 0 || build_end_.excess != Excess::none) break;
    }
}

void Program::place_files() const {
    const Language& language = *entry_.language;
    for (const auto& [name, text] : sources_.texts) {
        if (language.is_source(name) || language.is_companion(name)) write_file(folder_.source() / name, text);
    }
    for (const auto& [name, text] : plan_.made_files) write_file(folder_.source() / name, text);
    for (const EmbeddedFile& file : embedded_files()) {
        if (folder_of(file.path) != "grader/runner/assets/") continue;
        write_file(folder_.support() / base_name_of(file.path), file.content);
    }
}

// A program finds the small files that lay beside it, as it did when the student ran it.
void Program::place_data_files() const {
    std::uint64_t room = copied_data_bytes;
    std::size_t count = 0;
    for (const SubmittedFile& file : sources_.data) {
        std::error_code error;
        const std::uint64_t bytes = fs::file_size(file.path, error);
        if (error || bytes > room || folder_of(file.name) != folder_of(entry_.file)) continue;
        if (++count > source_count_limit.value) return;
        room -= bytes;
        fs::copy_file(file.path, folder_.work() / base_name_of(file.name), error);
    }
}

ConfinedCommand Program::command_from(const std::vector<std::string>& pattern, const std::vector<std::string>& files,
                                      const std::string& call) const {
    Placeholders values{{Placeholder::main, {folder_.source() / entry_.file}},
                        {Placeholder::sources, {}},
                        {Placeholder::folders, {}},
                        {Placeholder::main_class, {entry_.main_class}},
                        {Placeholder::program, {folder_.output() / "program"}},
                        {Placeholder::output, {folder_.output()}},
                        {Placeholder::source, {folder_.source()}},
                        {Placeholder::support, {folder_.support()}},
                        {Placeholder::memory_mb, {std::to_string(limits_.memory_mb)}},
                        {Placeholder::moves, {std::to_string(limits_.moves)}},
                        {Placeholder::call, {call}}};
    for (const std::string& file : files) values[Placeholder::sources].push_back(folder_.source() / file);
    for (const std::string& folder : plan_.companion_folders)
        values[Placeholder::folders].push_back(folder_.source() / folder);
    values[Placeholder::flags] = filled_words(entry_.language->flags, values);
    invariant(values.size() == codes_of(Placeholder{}).size(), "every placeholder has a value");

    ConfinedCommand command{.words = filled_words(pattern, values),
                            .environment = filled_words(entry_.language->environment, values),
                            .readable = toolchain_.readable};
    if (command.words.empty()) throw InputError("a command of the language " + entry_.language->name + " is empty");
    if (const auto tool = toolchain_.programs.find(pattern.front()); tool != toolchain_.programs.end()) {
        command.words.front() = tool->second;
    }
    const std::string work = folder_.work();
    for (const std::string& setting :
         {"PATH=" + toolchain_.search_path, "HOME=" + work, "TMPDIR=" + work, std::string("LANG=C.UTF-8")}) {
        const auto same_name = [&](const std::string& own) {
            return own.starts_with(split(setting, '=')[0]) && own.find('=') == setting.find('=');
        };
        if (std::ranges::none_of(command.environment, same_name)) command.environment.push_back(setting);
    }
    return command;
}

RunOutput Program::run(const ProgramInput& request) const {
    folder_.empty_work();
    if (!entry_.for_calls) place_data_files();
    const Language& language = *entry_.language;
    ConfinedCommand command =
        command_from(entry_.for_calls ? language.call : language.run, {entry_.file}, request.call);
    const std::uint64_t roomy_lines = limits_.moves + spare_output_lines;
    const OutputLimits output{entry_.for_calls ? limits_.moves : roomy_lines, roomy_lines * output_bytes_per_line};
    command.limits = {limits_.cpu_seconds, limits_.wall_seconds, limits_.memory_mb, output.bytes};
    command.input = request.input;
    return {sandbox_.start(command, folder_), output};
}

std::optional<ProgramEnd> Program::build_failure() const {
    return build_end_.clean() ? std::nullopt : std::optional(end_of_build(build_end_, message_from(build_end_)));
}

std::unique_ptr<Execution> Program::start(const ProgramInput& input) const {
    struct ConfinedExecution final : Execution {
        ConfinedExecution(const Program& built, const ProgramInput& input) : program(built), output(built.run(input)) {}
        std::size_t read(std::span<char> buffer) override { return output.read(buffer); }
        ProgramEnd finish() override {
            const ProcessEnd end = output.finish();
            throw_if_interrupted();
            return end_of_execution(end, program.message_from(end), program.entry_, program.limits_);
        }

        const Program& program;
        RunOutput output;
    };
    return std::make_unique<ConfinedExecution>(*this, input);
}

std::string Program::message_from(const ProcessEnd& end) const {
    const std::string source = (folder_.source() / "").string();
    std::string text = end.sandbox_fault.empty() ? end.errors : end.sandbox_fault;
    for (const auto& [made, origin] : plan_.origins) text = replace_all(text, source + made, origin);
    text = replace_all(replace_all(text, "file://" + source, ""), source, "");

    std::vector<std::string> lines;
    for (const std::string_view raw : split(text, '\n')) {
        if (trim(raw).empty() || is_foreign_frame(trim(raw))) continue;
        std::string line = without_temporary_names(std::string(raw), folder_.work() / "cc");
        line = replace_all(replace_all(line, (folder_.work() / "").string(), ""), folder_.path().string(), "(scratch)");
        line = printable(replace_all(replace_all(line, "\t", "    "), "\r", ""), 200);
        // Endless recursion repeats one frame.
        if (lines.empty() || line != lines.back()) lines.push_back(std::move(line));
    }
    return message_excerpt(lines, &end != &build_end_);
}

}  // namespace hanoi
