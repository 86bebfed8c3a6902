#include "grader/reading/wording/choose_wording.hpp"

#include <fmt/core.h>

#include "grader/reading/wording/remarks.hpp"
#include "grader/reading/wording/sense.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

struct Candidate {
    const PieceGroup* group;
    Wording wording;
    double weight = 0;  // 0 where the group could not be the main wording
    bool title = false;
};

using Candidates = std::vector<Candidate>;

// The rows of a drawing in numbers come in several lengths, where bare moves have one.
bool is_row_of_drawing(const PieceGroup& group, const Survey& survey) {
    std::uint64_t other_rows = 0;
    for (const PieceGroup& other : survey.groups) {
        const Tokens tokens = other.first().tokens;
        const bool is_row =
            tokens.size() > 1 && count_words(tokens) == 0 && std::ranges::any_of(tokens, &Token::is_number);
        if (is_row && other.container == group.container && count_values(tokens) != count_values(group.first().tokens))
            other_rows += other.count;
    }
    return other_rows >= 3 && other_rows * 3 >= group.count;
}

Candidate weigh(const PieceGroup& group, Wording wording, const Survey& survey, const Puzzle& puzzle) {
    Candidate candidate{&group, std::move(wording)};
    const Wording& found = candidate.wording;
    const bool listed = survey.containers[group.container] == Container::list;
    if (found.example.empty() || listed) {
        candidate.weight = static_cast<double>(group.count) * 8;
        return candidate;
    }
    Tokens tokens = found.example;
    tokens = tokens.subspan(prompt_length(tokens, std::min(found.from, found.to)));
    const bool regular = group.count >= 3 && found.varies;
    const bool one_disk = all_disks(puzzle.start).size() <= 1;
    const bool bare = count_words(tokens) == 0;
    const bool counts_one = one_disk && size_in_header(tokens) == 1 && any_has(tokens, move_word) &&
                            !any_has(tokens, title_word | total_word);
    const bool totals = any_has(tokens, total_word) && !found.directed && std::ranges::none_of(tokens, &Token::opens);
    const bool asks = any_has(tokens, prompt_word) && !any_has(tokens, move_word | disk_word);
    candidate.title = !regular && (has_title_word(tokens) || tokens.back().id == ':' || totals || asks);
    const bool names_three =
        count_values(tokens) > 2 && !found.directed && !found.example[found.from].is_number() && found.ambiguous;
    const bool convincing = found.directed || (found.varies && group.count >= 2) || (bare && group.count < 3) ||
                            (one_disk && group.count == 1);
    if (!convincing || (candidate.title && !counts_one) || (names_three && !regular)) return candidate;
    if (bare && !found.directed && found.example[found.from].is_number() && is_row_of_drawing(group, survey))
        return candidate;
    candidate.weight =
        static_cast<double>(group.count) * (found.directed ? 4 : 1) * (group.count >= 3 && !found.varies ? 0.2 : 1);
    // A trace of the recursion, such as "hanoi(2, A, B, C)" or "moving 2 disks from A to B", outnumbers the moves.
    if (has_title_word(tokens) || found.ambiguous) candidate.weight *= 0.1;
    if (!found.directed && !found.example[found.from].is_number()) candidate.weight *= 1.5;
    if (group.first().aside) candidate.weight *= 0.001;
    // Of two that weigh the same, the one without a prompt.
    candidate.weight -= 1e-6 * static_cast<double>(found.example.size());
    return candidate;
}

const Candidate* heaviest_in(const Candidates& candidates, ContainerNumber container) {
    const Candidate* heaviest = nullptr;
    for (const Candidate& candidate : candidates) {
        if (candidate.group->container != container || candidate.weight <= 0) continue;
        if (candidate.group->first().aside &&
            (container != 0 || candidate.group->count < 3 || !candidate.wording.varies))
            continue;
        if (heaviest == nullptr || candidate.weight > heaviest->weight) heaviest = &candidate;
    }
    return heaviest;
}

// A fenced block or a table may hold a drawing or a formula, whose numbers pair up by chance.
bool could_be_answer(const Candidate& candidate, const Candidates& all) {
    const Wording& wording = candidate.wording;
    if (wording.directed || wording.example.empty() || (wording.varies && candidate.group->count >= 3)) return true;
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
        if (group.container > last && candidate.weight > 0 && !group.first().aside &&
            could_be_answer(candidate, candidates))
            last = group.container;
    }
    return last;
}

bool repeats_start_of(const Candidate& later, const Candidate& answer) {
    const auto move_of = [](const Candidate& candidate, std::size_t turn) {
        const MoveFields fields =
            candidate.wording.fields_in(candidate.group->samples[candidate.group->order[turn]].piece);
        return std::pair{fields.from.id, fields.to.id};
    };
    for (std::size_t turn = 0; turn < std::min(later.group->order.size(), answer.group->order.size()); ++turn) {
        if (move_of(later, turn) != move_of(answer, turn)) return false;
    }
    return later.group->count <= answer.group->count;
}

// Another set of lines that could be the answer as well as `main` could.
const Candidate* find_rival(const Candidate& main, const Candidates& candidates, const Puzzle& puzzle) {
    std::uint64_t titles = 0;
    for (const Candidate& other : candidates) {
        if (&other == &main || other.group->first().aside || other.group->container != 0) continue;
        titles += other.title && other.wording.directed ? other.group->count : 0;
        const bool regular = other.weight > 0 && other.group->count >= 3 && other.wording.varies;
        if (main.group->container == 0) {
            // One sentence among several like it is a step of an explanation, not a log.
            const bool in_prose = titles >= 2 && main.group->count == 1 && puzzle.n > 1;
            if ((regular && main.group->count <= 2 && !main.wording.example.empty()) || in_prose) return &other;
        } else if (regular && other.group->first().begin > main.group->first().begin &&
                   !has_title_word(other.wording.example) && !repeats_start_of(other, main)) {
            return &other;
        }
    }
    return nullptr;
}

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

// A recursion's base case often has a print statement of its own.
bool is_second_wording(const Candidate& other, const Candidate& main, const RodNames& rods) {
    if (other.wording.example.empty() || main.wording.example.empty()) return false;
    if (other.wording.ambiguous || other.group->first().aside != main.group->first().aside) return false;
    if (is_variant(other.wording, main.wording, rods)) return true;
    const bool between_moves = other.group->first().begin > main.group->first().begin;
    const bool echoes = other.group->count == main.group->count && repeats_start_of(other, main);
    const bool is_command = any_has(other.wording.example, move_word) || count_words(other.wording.example) <= 1;
    // In the textbook recursion the base case prints one line more than the rest.
    const bool alternates = other.group->count + 1 == main.group->count;
    return other.wording.directed && between_moves && alternates && is_command && !echoes && !other.title &&
           !has_title_word(other.wording.example) && !any_has(other.wording.example, denial_word) &&
           names_only_known_rods(other, rods);
}

// A step's number stands where the main wording has one, even in a group too small to show it counting.
Wording with_disk_of_main(Wording wording, const Wording& main) {
    const auto lead = [](const Wording& of) { return *of.disk == 0 ? TokenId{0} : of.example[*of.disk - 1].id; };
    const auto numbers = [](const Wording& of) { return std::ranges::count_if(of.example, &Token::is_number); };
    if (!wording.disk) return wording;
    const bool labelled = *wording.disk > 0 && wording.example[*wording.disk - 1].has(disk_word);
    const bool alike =
        main.disk ? lead(wording) == lead(main) || numbers(wording) == numbers(main) : numbers(wording) > numbers(main);
    if (!labelled && !alike) wording.disk.reset();
    return wording;
}

using DiskUses = std::map<std::uint64_t, std::uint64_t>;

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
        plan.warnings.push_back("the disks are taken to be " + plan.disks.description());
    }
    if (!context.options.ignore_disks && any_has(chosen[0]->wording.example, colour_name)) {
        plan.warnings.emplace_back("the colours that the log names are not checked, only its rods and sizes");
    }
}

void find_companions(const Survey& survey, const Candidates& candidates, std::uint64_t moves, std::size_t runs,
                     ReadingPlan& plan) {
    for (const PieceGroup& group : survey.groups) {
        if (group.count < 2 || group.count * 2 + 1 < moves ||
            (group.count <= 3 && group.count + 1 < moves && !has_title_word(group.first().tokens)))
            continue;
        const bool heads_runs =
            size_in_header(group.first().tokens) && (group.samples.size() == group.count || group.count <= runs);
        const bool totals_runs = any_has(group.first().tokens, total_word) && group.count <= runs;
        const auto candidate = std::ranges::find(candidates, &group, &Candidate::group);
        const bool could_be_moves = candidate != candidates.end() && candidate->weight > 0 &&
                                    !candidate->wording.ambiguous && !has_title_word(candidate->wording.example) &&
                                    (candidate->wording.directed || names_only_known_rods(*candidate, plan.rods));
        if (!heads_runs && !totals_runs && !could_be_moves) plan.companions.insert(group.skeleton);
    }
}

std::string line_of(const PieceGroup& group, std::string_view text) {
    return fmt::format("line {} ({})", group.first().line, in_quotes(trim(group.first().text_in(text))));
}

void settle_on(const Candidate& main, const Survey& survey, const Candidates& candidates,
               const PlanningContext& context, ReadingPlan& plan) {
    const auto is_answer = [&](const Candidate& other) {
        return other.group->container == plan.answer || (context.runs > 1 && other.group->container != 0);
    };
    std::vector<const Candidate*> chosen{&main};
    std::vector<SeenName> seen;
    DiskUses prompted_disks;
    for (const Candidate& other : candidates) {
        if (!is_answer(other)) continue;
        const bool keyed_alike = other.wording.example.empty() && main.wording.example.empty();
        const bool same = keyed_alike || (other.group->skeleton == main.group->skeleton &&
                                          other.group->first().aside == main.group->first().aside);
        // The first move may be the only one to name a rod, and may have a prompt glued to it.
        const bool prompted =
            other.group->count <= context.runs && !other.title && contains_wording(other.wording, main.wording);
        if (same || prompted || is_variant(other.wording, main.wording, {})) tally_rods(seen, other, context.text);
        if (prompted && other.wording.disk)
            prompted_disks[other.wording.example[*other.wording.disk].value()] += other.group->count;
        if (same && &other != &main) chosen.push_back(&other);
    }
    plan.rods = name_rods(seen, context.puzzle, context.own, !context.options.rods.empty());
    plan.refusal = plan.rods.refusal;
    plan.wordings.assign(chosen.size(), main.wording);
    for (const Candidate& other : candidates) {
        if (!is_answer(other) || std::ranges::find(chosen, &other) != chosen.end() || chosen.size() >= 64) continue;
        if (!is_second_wording(other, main, plan.rods)) continue;
        chosen.push_back(&other);
        plan.wordings.push_back(with_disk_of_main(other.wording, main.wording));
    }
    settle_disks(chosen, main.wording.disk ? prompted_disks : DiskUses{}, context, plan);
    std::uint64_t moves = 0;
    for (const Candidate* candidate : chosen) moves += candidate->group->count;
    find_companions(survey, candidates, moves, context.runs, plan);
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

std::optional<std::string> sign_of_unread_moves(const Survey& survey, std::string_view text) {
    constexpr std::string_view advice = "pass --rods with its rods' names, or --pattern with the wording of one move";
    std::map<std::size_t, std::uint64_t> lines_by_length;
    std::uint64_t drawn_lines = survey.lines_of_marks;
    for (const PieceGroup& group : survey.groups) {
        const Tokens tokens = group.first().tokens;
        if (group.first().aside) continue;
        const auto link = std::ranges::find_if(
            tokens, [](const Token& token) { return token.is_one_of(U"→←") || token.has(to_word); });
        const bool linked = link != tokens.end() && link != tokens.begin() && link + 1 != tokens.end();
        const bool is_command = linked &&
                                (link->is_mark() || any_has(tokens, from_word | move_word) || tokens.size() == 3) &&
                                (tokens.size() <= 12 || count_values(tokens) >= 2) && !any_has(tokens, prompt_word);
        const bool repeats = group.samples.size() >= 2 && group.count >= 3;
        const bool bracketed =
            std::ranges::count_if(tokens, &Token::opens) >= 3 && std::ranges::count_if(tokens, &Token::closes) >= 3;
        const bool short_line =
            tokens.size() >= 2 && tokens.size() <= 12 && group.count >= 2 && !any_has(tokens, prompt_word);
        lines_by_length[tokens.size()] += short_line ? 1 : 0;
        drawn_lines += count_words(tokens) == 0 ? group.count : 0;
        if (is_command || repeats || bracketed || lines_by_length[tokens.size()] >= 2 ||
            (count_values(tokens) >= 8 && count_words(tokens) < 4)) {
            return fmt::format("{} may hold a move, but no wording with two rods fits the log; {}",
                               line_of(group, text), advice);
        }
    }
    if (drawn_lines < 6 && text.find("\x1B[H") == std::string_view::npos) return std::nullopt;
    return "the log seems to draw the rods, and a picture cannot be read; print one move a line, or pass --pattern if "
           "it has moves";
}

}  // namespace hanoi
