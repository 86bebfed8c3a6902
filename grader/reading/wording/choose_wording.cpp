#include "grader/reading/wording/choose_wording.hpp"

#include <fmt/core.h>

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

// A fenced block or a table may hold a drawing or a formula, whose numbers pair up by chance.
bool could_be_answer(const Candidate& candidate, const Candidates& all, Container container) {
    const Wording& wording = candidate.wording;
    if (wording.directed || wording.example.empty()) return true;
    const bool table_of_figures = container == Container::table && wording.example[wording.from].is_number();
    if (candidate.is_regular() && !table_of_figures) return true;
    return std::ranges::none_of(all, [&](const Candidate& other) { return other.weight > candidate.weight; });
}

ContainerNumber last_container_with_moves(const Survey& survey, const Candidates& candidates) {
    ContainerNumber last = 0;
    for (const PieceGroup& group : survey.groups) {
        if (survey.containers[group.container] == Container::list && !group.first().aside)
            last = std::max(last, group.container);
    }
    for (const Candidate& candidate : candidates) {
        const PieceGroup& group = *candidate.group;
        if (group.container <= last || candidate.weight <= 0 || candidate.is_comment()) continue;
        if (could_be_answer(candidate, candidates, survey.containers[group.container])) last = group.container;
    }
    return last;
}

// Another set of lines that could be the answer as well as `main` could.
const Candidate* find_rival(const Candidate& main, const Candidates& candidates, const Puzzle& puzzle) {
    std::uint64_t titles = 0;
    for (const Candidate& other : candidates) {
        if (&other == &main || other.is_comment() || other.group->container != 0) continue;
        titles += other.title && other.wording.directed ? other.group->count : 0;
        const bool regular = other.weight > 0 && other.is_regular() && !is_trace(other.wording.example);
        if (main.group->container == 0) {
            // One sentence among several like it is a step of an explanation, not a log.
            const bool in_prose = titles >= 2 && main.group->count == 1 && puzzle.n > 1;
            // The main line may be just the first of the others, with a prompt before it.
            const bool outnumbers =
                main.group->count <= 2 && !main.wording.example.empty() &&
                (regular || (other.group->count >= 2 && contains_wording(main.wording, other.wording)));
            if (outnumbers || in_prose) return &other;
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
        plan.refusal = fmt::format(
            "it is not clear which values of {} are the two rods; pass --pattern with the wording of one move", place);
    } else if (const Candidate* rival = find_rival(*main, candidates, context.puzzle)) {
        plan.refusal =
            fmt::format("the moves could be lines like {} or like {}; pass --pattern with the wording of one move",
                        place, line_of(*rival->group, context.text));
    } else {
        plan.description = describe_wording(main->wording, group, context.text);
        settle_on(*main, survey, candidates, context, plan);
    }
    return &group;
}

}  // namespace hanoi
