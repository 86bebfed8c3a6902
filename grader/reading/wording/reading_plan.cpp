#include "grader/reading/wording/reading_plan.hpp"

#include <fmt/format.h>

#include "grader/reading/follow/state_follower.hpp"
#include "grader/reading/wording/choose_wording.hpp"
#include "grader/reading/wording/unread_moves.hpp"
#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

Dialect dialect_for(const RodNames& own, const Puzzle& puzzle) {
    Dialect dialect;
    for (const std::string& name : own.names) dialect.names.push_back(make_own_name(name));
    for (const std::string& colour : puzzle.colour_names) {
        if (!colour.empty()) dialect.names.push_back(make_own_name(colour, colour_name));
    }
    return dialect;
}

bool plan_actions(const Survey& survey, const PlanningContext& context, ReadingPlan& plan) {
    std::vector<std::string_view> lines;
    for (const PieceGroup& group : survey.groups) {
        const Tokens tokens = group.first().tokens;
        if (tokens.size() < 4 || !(any_has(tokens, move_word) || std::ranges::any_of(tokens, &Token::opens))) continue;
        for (const PieceSample& sample : group.samples) {
            const std::size_t begin = context.text.find_last_of("\r\n", sample.piece.begin) + 1;
            const std::string_view rest = context.text.substr(begin, 400);
            if (sample.piece.begin - begin < 200) lines.push_back(rest.substr(0, rest.find_first_of("\r\n")));
        }
    }
    std::ranges::sort(lines, {}, [](std::string_view line) { return line.data(); });
    plan.objects = find_plan_objects(lines);
    if (!plan.objects) return false;
    std::vector<SeenName> seen;
    for (const std::string& peg : plan.objects->pegs) {
        const Token token = sole_value(peg, 0, peg.size(), plan.layout.dialect).value_or(Token{.id = 1});
        tally_name(seen, token, peg, 1);
        seen.back().text = peg;
    }
    plan.shape = ReadingPlan::Shape::actions;
    plan.layout.lines_only = true;
    plan.description = "a plan of actions: (move DISK FROM TO)";
    plan.rods = name_rods(seen, context.puzzle, context.own, !context.options.rods.empty());
    plan.refusal = plan.rods.refusal;
    for (const SeenName& peg : seen) {
        if (plan.rods.knows(peg.token)) plan.rods.names[plan.rods.rod_of(peg.token)] = peg.text;
    }
    return true;
}

void plan_states(const Survey& survey, const PlanningContext& context, ReadingPlan& plan) {
    std::vector<SeenName> seen;
    for (const WrittenState& state : survey.states) {
        if (state.labels.size() != state.stacks.size()) continue;
        for (const Token& label : state.labels) tally_name(seen, label, context.text, 1);
    }
    plan = {.shape = ReadingPlan::Shape::states,
            .layout = std::move(plan.layout),
            .description = "states, from which the moves follow"};
    plan.rods = name_rods(seen, context.puzzle, context.own, !context.options.rods.empty());
    plan.refusal = plan.rods.refusal;
    plan.top_first = is_written_top_first(survey.states, context.puzzle);
}

// `From: A` on one line and `To: C` on the next.
bool use_keyed_lines(const Survey& survey, Layout& layout) {
    std::uint64_t sources = 0, targets = 0, disks = 0;
    for (const PieceGroup& group : survey.groups) {
        if (group.first().fields || group.first().aside || group.first().tokens.size() > 16) continue;
        const KeyedParts parts = parts_on_line(group.first().tokens);
        sources += parts.from ? group.count : 0;
        targets += parts.to ? group.count : 0;
        disks += parts.disk ? group.count : 0;
    }
    layout.keyed_lines = sources > 0 && targets > 0;
    layout.keyed_disks = disks * 2 > sources;
    return layout.keyed_lines;
}

bool may_hold_glued_pairs(const Survey& survey) {
    const auto is_pair = [](const Token& token) {
        return token.end - token.begin == 2 && token.traits == 0 && !token.is_mark();
    };
    return std::ranges::any_of(
        survey.groups, [&](const PieceGroup& group) { return std::ranges::any_of(group.first().tokens, is_pair); });
}

struct Attempt {
    ReadingPlan plan;
    Survey survey;
    std::uint64_t strength = 0;    // the number of pieces that it takes for moves
    std::uint64_t main_count = 0;  // the same, even where the reading is refused
};

Attempt attempt(const Layout& layout, bool complete, const PlanningContext& context, bool may_stop_early) {
    Attempt tried{{.layout = layout}, survey_text(context.text, complete, layout, may_stop_early)};
    const PieceGroup* main = choose_wording(tried.survey, context, tried.plan);
    tried.main_count = main == nullptr ? 0 : main->count;
    tried.strength = tried.plan.refusal ? 0 : tried.main_count;
    const auto stop = tried.survey.stopped_at_group;
    if (stop && (main != &tried.survey.groups[*stop] || tried.plan.refusal || !tried.plan.wordings[0].varies)) {
        return attempt(layout, complete, context, false);
    }
    return tried;
}

// Readings that would find moves in ordinary words and numbers, so are tried only where the plain one finds few.
void try_other_layouts(Attempt& best, bool complete, const PlanningContext& context) {
    const auto try_layout = [&](const Layout& layout, std::uint64_t least) {
        Attempt other = attempt(layout, complete, context, true);
        if (other.strength >= least && other.strength > best.strength) best = std::move(other);
    };
    const Layout plain = best.plan.layout;
    if (best.strength >= 3 && (best.plan.wordings[0].directed || best.plan.wordings[0].varies)) return;
    if (plain.pattern != nullptr) {
        Layout anywhere = plain;
        anywhere.pattern_anchored = false;
        if (best.plan.shape == ReadingPlan::Shape::nothing) try_layout(anywhere, 1);
        return;
    }
    if (Layout keyed = plain; use_keyed_lines(best.survey, keyed))
        try_layout(keyed, best.survey.groups.size() > 12 ? 2 : 1);
    if (may_hold_glued_pairs(best.survey) && best.survey.states.size() < 2) {
        Layout glued = plain;
        glued.dialect.glued_pairs = true;
        try_layout(glued, best.survey.groups.size() > 3 ? 3 : 1);
    }
}

// Moves such as `1:3` look like the rows of a state, but a real log of states has a rod that is empty or holds more.
bool rows_are_moves(const Survey& survey) {
    const auto is_moves = [](const WrittenState& state) {
        return state.in_rows && !state.labels.empty() && state.labels[0].is_number() &&
               std::ranges::all_of(state.stacks, [](const auto& stack) { return stack.size() == 1; });
    };
    return survey.has_state_rows && std::ranges::all_of(survey.states, is_moves);
}

bool is_log_of_states(const Attempt& best, const Puzzle& puzzle) {
    const ReadingPlan& plan = best.plan;
    const std::size_t states = best.survey.states.size();
    if (plan.shape != ReadingPlan::Shape::moves)
        return states >= 2 || (states == 1 && all_disks(puzzle.start).size() == 1);
    if (states < 2) return false;
    if (plan.refusal) return plan.answer == 0 || states > 2 * best.main_count + 1;
    return states > 2 * best.strength + 1 && (!plan.wordings[0].directed || best.strength == 1);
}

}  // namespace

RodNames own_rod_names(const ReadOptions& options, const Puzzle& puzzle) {
    RodNames own{.names = options.rods.empty() ? puzzle.rod_names : options.rods, .numeric = true};
    if (own.names.size() != puzzle.rod_count()) {
        throw InputError(fmt::format("--rods gives {}, but {} has {}: {}", counted(own.names.size(), "name"),
                                     puzzle.name, counted(puzzle.rod_count(), "rod"), join(puzzle.rod_names, ", ")));
    }
    for (const std::string& name : own.names) {
        const OwnName made = make_own_name(name);
        if (made.parts.empty() || std::ranges::find(own.ids, made.id) != own.ids.end()) {
            throw InputError(fmt::format("the rod's name {} {}", in_quotes(name),
                                         made.parts.empty() ? "has no letter or digit" : "is given twice"));
        }
        own.ids.push_back(made.id);
        own.numeric &= made.id >> 62U == 1;
    }
    return own;
}

ReadingPlan plan_reading(std::string_view text, bool complete, const ReadOptions& options, const MovePattern* pattern,
                         const Puzzle& puzzle, std::size_t runs) {
    const RodNames own = own_rod_names(options, puzzle);
    const PlanningContext context{text, options, puzzle, own, runs};
    Attempt best = attempt({.dialect = dialect_for(own, puzzle), .rods = puzzle.rod_count(), .pattern = pattern},
                           complete, context, true);
    if (ReadingPlan actions{.layout = best.plan.layout};
        pattern == nullptr && plan_actions(best.survey, context, actions))
        return actions;
    if (rows_are_moves(best.survey)) {
        Layout without_rows = best.plan.layout;
        without_rows.state_rows = false;
        best = attempt(without_rows, complete, context, true);
    }
    try_other_layouts(best, complete, context);
    ReadingPlan& plan = best.plan;
    const bool found_moves = plan.shape == ReadingPlan::Shape::moves;
    if (is_log_of_states(best, puzzle)) {
        plan_states(best.survey, context, plan);
    } else if (!found_moves) {
        plan.refusal = sign_of_unread_moves(best.survey, text);
        if (plan.refusal && pattern != nullptr)
            plan.refusal = Note{unreadable_note,
                                "no line fits the pattern",
                                {"word each move as " + in_quotes(options.pattern), Setting::pattern}};
    } else if (pattern != nullptr) {
        plan.description = options.pattern;
    }
    plan.layout.state_rows = best.survey.has_state_rows;
    plan.layout.table_headers = std::ranges::count(best.survey.containers, Container::table) > 0;
    if (plan.rods.assumption) plan.notes.push_back(*plan.rods.assumption);
    return std::move(plan);
}

}  // namespace hanoi
