#include "grader/reading/wording/choose_wording.hpp"

#include <fmt/format.h>

#include "grader/reading/wording/describe_wording.hpp"
#include "grader/reading/wording/remarks.hpp"
#include "grader/reading/wording/settle_wording.hpp"
#include "grader/reading/wording/variants.hpp"

namespace hanoi {
namespace {

const Candidate* heaviest_in(const Candidates& candidates, ContainerNumber container) {
    const Candidate* heaviest = nullptr;
    for (const Candidate& candidate : candidates) {
        if (candidate.group->container != container || candidate.weight <= 0) continue;
        if (candidate.is_comment() && (container != 0 || !candidate.is_regular())) continue;
        if (heaviest == nullptr || candidate.weight > heaviest->weight) heaviest = &candidate;
    }
    return heaviest;
}

bool speaks_of_task(const Survey& survey, ContainerNumber container) {
    return std::ranges::any_of(survey.groups, [&](const PieceGroup& group) {
        return group.container == container && has_title_word(group.first().tokens);
    });
}

// A fenced block or a table may hold a drawing, a formula or an outline of the method, whose values pair up by chance.
bool could_be_answer(const Candidate& candidate, const Candidates& all, const Survey& survey) {
    const Wording& wording = candidate.wording;
    const ContainerNumber container = candidate.group->container;
    if (wording.example.empty()) return true;
    if (wording.directed && (candidate.is_regular() || !speaks_of_task(survey, container))) return true;
    const bool figures = wording.example[wording.from].is_number() &&
                         (survey.containers[container] == Container::table || any_mark(wording.example, U"="));
    if (candidate.is_regular() && !figures) return true;
    return std::ranges::none_of(all, [&](const Candidate& other) {
        return other.weight > candidate.weight && other.group->container != container;
    });
}

// `[[disk, source, target], ...]` shows the form of a list.
bool is_placeholder(const PieceGroup& group) {
    const Tokens tokens = group.first().tokens;
    return group.count == 1 && count_numbers(tokens) == 0 && !any_has(tokens, own_name | place_name);
}

ContainerNumber last_container_with_moves(const Survey& survey, const Candidates& candidates) {
    ContainerNumber last = 0;
    bool last_has_numbers = false;
    for (const PieceGroup& group : survey.groups) {
        if (survey.containers[group.container] != Container::list || group.first().aside) continue;
        if (last_has_numbers && is_placeholder(group)) continue;
        last = std::max(last, group.container);
        last_has_numbers = count_numbers(group.first().tokens) > 0;
    }
    for (const Candidate& candidate : candidates) {
        const ContainerNumber container = candidate.group->container;
        if (container <= last || candidate.weight <= 0 || candidate.is_comment()) continue;
        if (survey.containers[container] != Container::list && could_be_answer(candidate, candidates, survey))
            last = container;
    }
    return last;
}

// Another set of lines that could be the answer as well as `main` could.
const Candidate* find_rival(const Candidate& main, const Candidates& candidates, const Puzzle& puzzle) {
    std::uint64_t titles = 0;
    for (const Candidate& other : candidates) {
        if (&other == &main || other.group->container != 0) continue;
        // The main line may be just the first of the others, with a prompt before it.
        const bool few = main.group->container == 0 && main.group->count <= 2 && !main.wording.example.empty();
        if (few && other.group->count >= 2 && contains_wording(main.wording, other.wording)) return &other;
        if (other.is_comment()) continue;
        titles += other.title && other.wording.directed ? other.group->count : 0;
        const bool regular = other.weight > 0 && other.is_regular() && !is_trace(other.wording.example);
        if (main.group->container == 0) {
            // One sentence among several like it is a step of an explanation, not a log.
            const bool in_prose = titles >= 2 && main.group->count == 1 && puzzle.n > 1;
            if ((few && regular) || in_prose) return &other;
        } else if (regular && other.group->first().begin > main.group->first().begin &&
                   !repeats_start_of(other, main)) {
            return &other;
        }
    }
    return nullptr;
}

}  // namespace

const PieceGroup* choose_wording(const Survey& survey, const PlanningContext& context, ReadingPlan& plan) {
    Candidates candidates;
    for (const PieceGroup& group : survey.groups) {
        if (plan.layout.pattern != nullptr && !group.first().fields) continue;
        if (auto wording = infer_wording(group, context.puzzle.rod_count())) {
            candidates.push_back(weigh(group, std::move(*wording), survey, context.puzzle));
        }
    }
    ContainerNumber answer = last_container_with_moves(survey, candidates);
    if (plan.layout.pattern != nullptr && heaviest_in(candidates, answer) == nullptr)
        answer = candidates.empty() ? 0 : candidates.back().group->container;
    const Candidate* main = heaviest_in(candidates, answer);
    if (main == nullptr && answer == 0) return nullptr;
    const PieceGroup& group =
        main != nullptr ? *main->group : *std::ranges::find(survey.groups, answer, &PieceGroup::container);
    const std::string place = line_of(group, context.text);
    plan.shape = ReadingPlan::Shape::moves;
    plan.answer = answer;
    plan.first_move_offset = group.first().begin;
    plan.moves_in_comments = group.first().aside;
    if (main == nullptr || main->wording.ambiguous) {
        plan.refusal = Note{unreadable_note,
                            fmt::format("it is not clear which values of {} are the two rods", place),
                            {.setting = Setting::pattern}};
    } else if (const Candidate* rival = find_rival(*main, candidates, context.puzzle)) {
        plan.refusal = Note{
            unreadable_note,
            fmt::format("the moves could be lines like {} or like {}", place, line_of(*rival->group, context.text)),
            {.setting = Setting::pattern}};
    } else {
        plan.description = describe_wording(main->wording, group, context.text);
        settle_on(*main, survey, candidates, context, plan);
    }
    return &group;
}

}  // namespace hanoi
