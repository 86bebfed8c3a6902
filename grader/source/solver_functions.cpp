#include "grader/source/solver_functions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/source/source_words.hpp"

namespace hanoi {
namespace {

bool reads_input(std::string_view text) {
    return std::ranges::any_of(
        split("input scanf scanf_s cin fgets getline getchar stdin Scanner BufferedReader readln readLine readline "
              "readFileSync prompt",
              ' '),
        [&](std::string_view word) { return has_word(text, word); });
}

UseOfFunction use_of(const Outline& outline, const OwnCall& own, const ParameterRoles& roles) {
    if (own.call == nullptr) return {};
    UseOfFunction use{.line = own.call->node.line()};
    if (roles.size) {
        const SyntaxNode& size = own.values[*roles.size];
        if (literal_at(own.arguments[*roles.size]) || !reads_input(outline.tree.text()))
            use.fixed_size_line = literal_at(size) ? size.line() : use.line;
    }
    if (roles.rod_groups.empty()) return use;
    for (const std::size_t place : roles.rod_groups.front()) {
        if (const auto literal = literal_at(own.values[place])) use.rods.push_back(literal->value);
    }
    if (use.rods.size() < roles.rod_groups.front().size()) use.rods.clear();
    return use;
}

// The size and the other parameters get their values here, and the rods theirs in entry_with().
FunctionCall call_without_rods(const Outline& outline, const CallGraph& graph, std::size_t index, const OwnCall& own,
                               const ParameterRoles& roles) {
    const SourceFunction& function = outline.functions[index];
    const std::vector<SourceParameter> parameters = given_parameters(outline, function);
    FunctionCall call{.owner = function.owner,
                      .function = std::string(function.name.text()),
                      .lists = lists_added_to(outline, index),
                      .top_first = keeps_top_first(outline),
                      .shared_stacks = shared_stacks_of(graph, index)};
    std::size_t needed = 0;
    for (std::size_t place = 0; place < parameters.size(); ++place) {
        const bool is_size = place == roles.size || (roles.size && own.arguments[place].kind() == "identifier" &&
                                                     own.arguments[place].text() == own.arguments[*roles.size].text());
        call.parameters.push_back(parameters[place].name);
        const bool is_list = std::ranges::count(call.lists, parameters[place].name) > 0;
        call.arguments.push_back(is_size ? CallArgument{CallArgument::Kind::number, "{n}"}
                                         : other_argument(outline.tree.grammar(), own.values[place], is_list));
        const bool is_rod = std::ranges::any_of(
            roles.rod_groups, [&](const auto& group) { return std::ranges::count(group, place) > 0; });
        if (is_size || is_rod || own.arguments[place] || !parameters[place].default_value) needed = place + 1;
    }
    call.arguments.resize(needed);
    return call;
}

SolverFunction solver_at(const EntryPoint& file, const Outline& outline, const CallGraph& graph, std::size_t index,
                         const ParameterRoles& roles, std::size_t rod_count) {
    const SourceFunction& function = outline.functions[index];
    const OwnCall own = own_call_of(outline, graph, index);
    SolverFunction solver{.entry = entry_for_call(file, call_without_rods(outline, graph, index, own, roles)),
                          .line = function.name.line(),
                          .last_line = function.node.last_line(),
                          .roles = roles,
                          .ways = {{}},
                          .use = use_of(outline, own, roles)};
    for (const std::vector<std::size_t>& group : roles.rod_groups) {
        const std::vector<RodForm> forms = rod_forms(outline, function, own, group, rod_count);
        solver.ways.front().push_back(forms.front());
        if (roles.rod_groups.size() > 1) continue;
        for (const RodForm& form : std::span(forms).subspan(1)) solver.ways.push_back({form});
    }
    return solver;
}

void survey_file(const EntryPoint& file, const Outline& outline, std::size_t rod_count, FunctionSurvey& survey) {
    const CallGraph graph(outline);
    std::vector<std::size_t> recursions;
    for (std::size_t index = 0; index < outline.functions.size(); ++index) {
        survey.seen.emplace_back(outline.functions[index].name.text());
        if (graph.is_recursive(index) && roles_in(outline, graph, index, rod_count)) recursions.push_back(index);
    }
    // Of functions that call each other, one stands for all: that which the student calls, else the first.
    std::ranges::stable_partition(
        recursions, [&](std::size_t index) { return first_call_from_outside(outline, graph, index) != nullptr; });
    std::vector<std::size_t> taken;
    const auto take = [&](std::size_t index, std::vector<SolverFunction>& solvers) {
        const SourceFunction& function = outline.functions[index];
        const bool is_local = function.inside && function.owner.empty();
        const auto reaches_it = [&](std::size_t other) { return graph.reaches(other, index); };
        if (is_local || std::ranges::any_of(taken, reaches_it) || solvers.size() > candidate_limit.value) return;
        const std::optional<ParameterRoles> roles = roles_in(outline, graph, index, rod_count);
        if (!roles) return;
        taken.push_back(index);
        solvers.push_back(solver_at(file, outline, graph, index, *roles, rod_count));
    };
    for (const std::size_t index : recursions) take(index, survey.recursive);
    for (std::size_t index = 0; index < outline.functions.size(); ++index) {
        const std::string_view name = outline.functions[index].name.text();
        const bool constructs = name == outline.functions[index].owner || name == "__init__" || name == "constructor";
        const auto is_reached = [&](std::size_t recursion) { return graph.reaches(index, recursion); };
        if (name != "main" && !constructs && !graph.is_recursive(index) && std::ranges::any_of(recursions, is_reached))
            take(index, survey.wrappers);
    }
}

}  // namespace

EntryPoint SolverFunction::entry_with(const std::vector<RodForm>& way, const std::vector<Rod>& rods,
                                      const Puzzle& puzzle) const {
    EntryPoint whole = entry;
    FunctionCall& call = *whole.call;
    for (std::size_t group = 0; group < way.size(); ++group) {
        for (std::size_t place = 0; place < roles.rod_groups[group].size(); ++place)
            call.arguments[roles.rod_groups[group][place]] = way[group].argument_for(rods[place], puzzle);
    }
    if (way.empty() || call.has(CallArgument::Kind::stack)) call.shared_stacks.clear();
    if (!way.empty()) call.rod_names = way.front().names;
    for (Rod rod = 0; !call.shared_stacks.empty() && rod < puzzle.rod_count(); ++rod)
        call.rod_keys.push_back(way.front().argument_for(rod, puzzle));
    return whole;
}

std::string SolverFunction::label() const {
    return printable(fmt::format("{} ({}, line {})", entry.call->function, entry.file, line), 200);
}

FunctionSurvey survey_functions(const StudentSources& sources, const Assignment& assignment, const Task& task,
                                const EntryPoint& program) {
    FunctionSurvey survey;
    std::vector<EntryPoint> files = files_with_functions(sources, assignment, task);
    std::erase_if(files, [&](const EntryPoint& file) { return file.language != program.language; });
    std::ranges::stable_partition(files, [&](const EntryPoint& file) { return file.file == program.file; });
    for (const EntryPoint& file : files) {
        if (!file.language->has_our_caller() || sources.provided.contains(file.file)) continue;
        const Limit* passed = nullptr;
        if (const auto outline = outline_of(*file.language->grammar, sources.texts.at(file.file), &passed)) {
            survey_file(file, *outline, task.spec->base.rod_count(), survey);
        } else {
            survey.problems.push_back(fmt::format("{} is {}.", printable(file.file), past_limit(*passed)));
        }
        if (!survey.recursive.empty() || !survey.wrappers.empty()) break;
    }
    for (auto* solvers : {&survey.recursive, &survey.wrappers}) {
        for (SolverFunction& solver : *solvers) solver.entry.call->moves_from = task.moves_from;
    }
    return survey;
}

}  // namespace hanoi
