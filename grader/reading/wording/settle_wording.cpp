#include "grader/reading/wording/settle_wording.hpp"

#include <set>

#include "grader/reading/wording/remarks.hpp"
#include "grader/reading/wording/variants.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_wordings = 64;

void tally_rods(std::vector<SeenName>& seen, const Candidate& candidate, std::string_view text) {
    for (const PieceSample& sample : candidate.group->samples) {
        const MoveFields fields = candidate.wording.fields_in(sample.piece);
        tally_name(seen, fields.from, text, sample.count);
        tally_name(seen, fields.to, text, sample.count);
    }
}

bool names_only_known_rods(const Candidate& candidate, const RodNames& rods) {
    return std::ranges::all_of(candidate.group->samples, [&](const PieceSample& sample) {
        const MoveFields fields = candidate.wording.fields_in(sample.piece);
        return rods.knows(fields.from) && rods.knows(fields.to) && fields.from.id != fields.to.id;
    });
}

// "Format: source -> target", above moves between other names.
bool is_legend_of(const Candidate& other, const Candidate& main) {
    if (other.group->count > 1 || other.group->first().begin >= main.group->first().begin) return false;
    const MoveFields fields = other.wording.fields_in(other.group->first());
    return fields.from.has(source_role) && fields.to.has(target_role) &&
           !main.wording.fields_in(main.group->first()).from.has(role_name | ordinal_name | place_name);
}

// Where a group's lines begin, and how many they are, with a first one that has a prompt glued to it.
struct Extent {
    std::size_t begin = 0;
    std::uint64_t count = 0;
};

Extent extent_of(const Candidate& candidate, const Candidates& all) {
    const Extent own{candidate.group->first().begin, candidate.group->count};
    const auto prompted = std::ranges::find_if(all, [&](const Candidate& other) {
        return other.group->count == 1 && !other.title && other.group->first().begin < own.begin &&
               contains_wording(other.wording, candidate.wording);
    });
    return prompted == all.end() ? own : Extent{prompted->group->first().begin, own.count + 1};
}

// In the textbook recursion the base case prints first, and one line more than the rest.
bool take_turns(const Candidate& one, const Candidate& other, const Candidates& all) {
    Extent base = extent_of(one, all);
    Extent rest = extent_of(other, all);
    if (rest.begin < base.begin) std::swap(base, rest);
    return base.count == rest.count + 1;
}

// A recursion's base case often has a print statement of its own.
bool is_second_wording(const Candidate& other, const Candidate& main, const Candidates& all, const RodNames& rods) {
    const Tokens tokens = other.wording.example;
    if (tokens.empty() || main.wording.example.empty()) return false;
    if (other.wording.ambiguous || other.is_comment() != main.is_comment() || is_legend_of(other, main)) return false;
    if (is_variant(other.wording, main.wording, rods)) return true;
    const bool is_command = any_has(tokens, move_word) || count_words(tokens) <= 1;
    // Beside "Move 1 disk from ...", "Move 2 disks from ..." means disk 2.
    const bool is_plural = tokens.size() == main.wording.example.size() && !any_has(tokens, title_word | tower_word) &&
                           size_in_header(tokens);
    const bool titled = (other.title || has_title_word(tokens)) && !is_plural;
    if (!other.wording.directed || !is_command || titled || any_has(tokens, denial_word)) return false;
    return other.group->count <= main.group->count && names_only_known_rods(other, rods) &&
           take_turns(other, main, all);
}

// A step's number stands where the main wording has one, even in a group too small to show it counting.
Wording with_disk_of_main(Wording wording, const Wording& main) {
    const auto lead = [](const Wording& of) { return *of.disk == 0 ? TokenId{0} : of.example[*of.disk - 1].id; };
    const auto numbers = [](const Wording& of) { return count_numbers(of.example); };
    if (contains_wording(wording, main) &&
        count_numbers(Tokens(wording.example).first(wording.from - main.from)) == 0) {
        wording.disk = main.disk ? std::optional(*main.disk + wording.from - main.from) : std::nullopt;
        return wording;
    }
    if (!wording.disk) return wording;
    const bool labelled = *wording.disk > 0 && wording.example[*wording.disk - 1].has(disk_word);
    const bool alike =
        main.disk ? lead(wording) == lead(main) || numbers(wording) == numbers(main) : numbers(wording) > numbers(main);
    if (!labelled && !alike) wording.disk.reset();
    return wording;
}

using DiskUses = std::map<std::uint64_t, std::uint64_t>;

bool is_in_answer(const Candidate& candidate, const PlanningContext& context, ContainerNumber answer) {
    return candidate.group->container == answer || (context.runs > 1 && candidate.group->container != 0);
}

// What the main wording shows, with the lines that are plainly its own.
struct Kin {
    std::vector<const Candidate*> same;  // the main group, then its like in other containers
    std::vector<SeenName> rods;
    DiskUses prompted_disks;
};

Kin kin_of(const Candidate& main, const Candidates& candidates, const PlanningContext& context,
           ContainerNumber answer) {
    Kin kin{{&main}};
    for (const Candidate& other : candidates) {
        if (!is_in_answer(other, context, answer) || is_legend_of(other, main)) continue;
        const bool both_keyed = other.wording.example.empty() && main.wording.example.empty();
        const bool same =
            both_keyed || (other.group->skeleton == main.group->skeleton && other.is_comment() == main.is_comment());
        // The first move may be the only one to name a rod, and may have a prompt glued to it.
        const bool prompted =
            other.group->count <= context.runs && !other.title && contains_wording(other.wording, main.wording);
        if (same || prompted || is_variant(other.wording, main.wording, {})) tally_rods(kin.rods, other, context.text);
        if (prompted && main.wording.disk) {
            const Tokens move = Tokens(other.wording.example).last(main.wording.example.size());
            kin.prompted_disks[move[*main.wording.disk].value()] += other.group->count;
        }
        if (same && &other != &main) kin.same.push_back(&other);
    }
    return kin;
}

void settle_disks(const std::vector<const Candidate*>& chosen, DiskUses uses, const PlanningContext& context,
                  ReadingPlan& plan) {
    std::size_t rises = 0;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const PieceGroup& group = *chosen[index]->group;
        std::uint64_t last = 0;
        for (const PieceSample& sample : group.samples) {
            const auto disk = plan.wordings[index].fields_in(sample.piece).disk;
            if (!disk) continue;
            uses[disk->value()] += sample.count;
            rises += disk->value() == last + 1 && sample.count == 1 ? 1 : 0;
            last = disk->value();
        }
    }
    const bool counts_steps = rises >= 3 && rises == chosen[0]->group->samples.size();
    if (!context.options.ignore_disks && !counts_steps) plan.disks = infer_disk_numbering(uses, context.puzzle);
    if (plan.disks.kind == DiskNumbering::Kind::from_largest ||
        (plan.disks.kind == DiskNumbering::Kind::from_smallest && plan.disks.first == 0)) {
        plan.notes.emplace_back(disk_numbering_note, "the disks are taken to be " + plan.disks.description());
    }
    if (!context.options.ignore_disks && any_has(chosen[0]->wording.example, colour_name)) {
        plan.notes.emplace_back(unchecked_colours_note,
                                "the colours that the log names are not checked, only its rods and sizes");
    }
}

// A trace of the recursion names sizes too, but the same ones again and again.
bool heads_runs(const PieceGroup& group, std::size_t runs) {
    if (!size_in_header(group.first().tokens)) return false;
    std::set<std::optional<int>> sizes;
    for (const PieceSample& sample : group.samples) sizes.insert(size_in_header(sample.piece.tokens));
    return sizes.size() == group.count || group.count <= runs;
}

bool comes_with_moves(const PieceGroup& group, std::uint64_t moves, std::size_t runs) {
    const Tokens tokens = group.first().tokens;
    if (group.count < 2 || group.count * 2 + 1 < moves) return false;
    if (group.count <= 3 && group.count + 1 < moves && !has_title_word(tokens)) return false;
    const bool totals_runs = any_has(tokens, total_word) && group.count <= runs;
    return !totals_runs && !heads_runs(group, runs);
}

bool could_be_moves(const Candidate& candidate, const Survey& survey, const RodNames& rods) {
    const Tokens tokens = candidate.wording.example;
    if (candidate.wording.ambiguous || is_trace(tokens)) return false;
    if (candidate.weight > 0) return candidate.wording.directed || names_only_known_rods(candidate, rods);
    // One move again and again is still a move.
    const bool drawn = rods.numeric && (any_mark(tokens, U"|[:=") || any_has(tokens, disk_word | rod_word) ||
                                        is_row_of_drawing(*candidate.group, survey));
    return count_values(tokens) == 2 && !drawn && names_only_known_rods(candidate, rods);
}

void find_companions(const Survey& survey, const Candidates& candidates, std::uint64_t moves, std::size_t runs,
                     ReadingPlan& plan) {
    std::uint64_t rows = 0;
    for (const PieceGroup& group : survey.groups) {
        const Tokens tokens = group.first().tokens;
        const bool is_row = count_words(tokens) == 0 && count_numbers(tokens) > 0 && !any_mark(tokens, U"→←");
        const bool frequent = comes_with_moves(group, moves, runs);
        if (!is_row && !frequent) continue;
        const auto candidate = std::ranges::find(candidates, &group, &Candidate::group);
        const bool like_moves = candidate != candidates.end() && could_be_moves(*candidate, survey, plan.rods);
        // A number alone may count the steps.
        rows += is_row && !like_moves && tokens.size() > 1 ? group.count : 0;
        if (frequent && !like_moves) plan.companions.insert(group.skeleton);
        // More values than a disk and two rods are the arguments of a call.
        const bool one_move = !is_row && count_values(tokens) <= 3;
        if (frequent && like_moves && one_move && candidate->is_regular()) plan.suspects.insert(group.skeleton);
    }
    plan.has_drawings = rows >= std::max<std::uint64_t>(moves, 2);
}

}  // namespace

void settle_on(const Candidate& main, const Survey& survey, const Candidates& candidates,
               const PlanningContext& context, ReadingPlan& plan) {
    const Kin kin = kin_of(main, candidates, context, plan.answer);
    std::vector<const Candidate*> chosen = kin.same;
    plan.rods = name_rods(kin.rods, context.puzzle, context.own, !context.options.rods.empty());
    plan.refusal = plan.rods.refusal;
    plan.wordings.assign(chosen.size(), main.wording);
    for (const Candidate& other : candidates) {
        if (chosen.size() >= most_wordings) break;
        if (!is_in_answer(other, context, plan.answer) || std::ranges::find(chosen, &other) != chosen.end()) continue;
        if (!is_second_wording(other, main, candidates, plan.rods)) continue;
        chosen.push_back(&other);
        plan.wordings.push_back(with_disk_of_main(other.wording, main.wording));
    }
    settle_disks(chosen, kin.prompted_disks, context, plan);
    std::uint64_t moves = 0;
    for (const Candidate* candidate : chosen) moves += candidate->group->count;
    find_companions(survey, candidates, moves, context.runs, plan);
}

}  // namespace hanoi
