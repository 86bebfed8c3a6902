#include "grader/reading/wording/rod_names.hpp"

#include <fmt/format.h>

#include "grader/support/encoding.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

using SeenNames = std::vector<SeenName>;  // the commonest first

std::size_t count_known(const RodNames& names, const SeenNames& seen) {
    return static_cast<std::size_t>(
        std::ranges::count_if(seen, [&](const SeenName& name) { return names.knows(name.token); }));
}

double share_known(const RodNames& names, const SeenNames& seen) {
    double known = 0;
    double all = 0;
    for (const SeenName& name : seen) {
        all += static_cast<double>(name.count);
        known += names.knows(name.token) ? static_cast<double>(name.count) : 0;
    }
    return known / all;
}

// A stray name is a rod too many only beside a full set: beside two of three, it may be the third's own name.
bool accounts_for(const RodNames& names, const SeenNames& seen) {
    const std::size_t known = count_known(names, seen);
    return known == seen.size() || (known == names.ids.size() && share_known(names, seen) >= 0.66);
}

RodNames counting_from(TokenId first, const SeenName& example, std::size_t rods) {
    RodNames names{.numeric = example.token.is_number()};
    for (TokenId id = first; id < first + rods; ++id) {
        names.ids.push_back(id);
        std::string& text = names.names.emplace_back(names.numeric ? std::to_string(id - number_tag) : "");
        if (!names.numeric)
            append_utf8(text, static_cast<char32_t>(example.token.capital && id <= 'z' ? id - ('a' - 'A') : id));
    }
    return names;
}

std::optional<RodNames> by_number(const SeenNames& seen, std::size_t rods) {
    if (!seen[0].token.is_number()) return std::nullopt;
    const auto uses = [&](std::uint64_t value) {
        const auto found =
            std::ranges::find(seen, number_id(value), [](const SeenName& name) { return name.token.id; });
        return found == seen.end() ? 0 : found->count;
    };
    const std::uint64_t zeros = uses(0);
    const std::uint64_t lasts = uses(rods);
    if (zeros > 0 && lasts > 0 && std::min(zeros, lasts) * 3 > std::max(zeros, lasts)) return std::nullopt;
    RodNames names = counting_from(number_id(zeros > lasts ? 0 : 1), seen[0], rods);
    if (zeros == 0 && lasts == 0)
        names.assumption = Note{rod_numbering_note,
                                "the rods are taken to be numbered from 1",
                                {.setting = Setting::rods, .condition = "if they start at 0"}};
    return names;
}

std::optional<RodNames> by_letter(const SeenNames& seen, std::size_t rods) {
    const std::span common = std::span(seen).first(std::min(seen.size(), rods));
    if (!std::ranges::all_of(common, [](const SeenName& name) { return name.token.is_letter(); })) return std::nullopt;
    const auto [least, most] =
        std::ranges::minmax_element(common, {}, [](const SeenName& name) { return name.token.id; });
    const TokenId first = least->token.id;
    // Cyrillic letters that look like A, B and C.
    if (RodNames lookalikes{{U'а', U'в', U'с'}, {"А", "В", "С"}};
        rods == 3 && most->token.id == U'с' && accounts_for(lookalikes, seen))
        return lookalikes;
    if (first == 'a' || first + rods - 1 == 'z') return counting_from(first, *least, rods);
    // Initials, such as S and U for "source" and "using", can happen to lie close.
    const bool spans_all = most->token.id - first == rods - 1 && (common.size() == rods || first == 'p' || first > 'z');
    return spans_all ? std::optional(counting_from(first, *least, rods)) : std::nullopt;
}

Rod rod_by_role(const Token& token, const Puzzle& puzzle) {
    const auto start = only_rod_with_disks(puzzle.start);
    const auto goal = only_rod_with_disks(puzzle.goal);
    const bool one_transfer = start && goal && start != goal;
    const Rod source = one_transfer ? *start : 0;
    const Rod target = one_transfer ? *goal : 2;
    if (token.has(source_role)) return source;
    if (token.has(target_role)) return target;
    return token.has(spare_role) ? static_cast<Rod>(3 - source - target) : no_such_rod;
}

std::optional<RodNames> by_meaning(const SeenNames& seen, const Puzzle& puzzle, std::uint32_t family) {
    const std::size_t rods = puzzle.rod_count();
    if (family != ordinal_name && rods != 3) return std::nullopt;
    RodNames names{std::vector<TokenId>(rods), std::vector<std::string>(rods, "?")};
    for (const SeenName& name : seen) {
        if (!name.token.has(family)) continue;
        const Rod rod = family == role_name ? rod_by_role(name.token, puzzle) : name.token.order;
        if (rod >= rods) continue;
        if (names.ids[rod] != 0) return std::nullopt;
        names.ids[rod] = name.token.id;
        names.names[rod] = name.text;
    }
    return names;
}

std::string listed(const SeenNames& seen) {
    std::vector<std::string> names;
    for (const SeenName& name : std::span(seen).first(std::min<std::size_t>(seen.size(), 8)))
        names.push_back(printable(name.text, 20));
    return join(names, ", ");
}

}  // namespace

void tally_name(std::vector<SeenName>& seen, const Token& token, std::string_view text, std::uint64_t count) {
    constexpr std::size_t most_names = 64;
    const auto found = std::ranges::find(seen, token.id, [](const SeenName& name) { return name.token.id; });
    if (found != seen.end()) {
        found->count += count;
    } else if (seen.size() < most_names) {
        seen.push_back({token, std::string(text.substr(token.begin, token.end - token.begin)), count});
    }
}

Rod RodNames::rod_of(const Token& token) const {
    const auto found = std::ranges::find(ids, token.id);
    return found == ids.end() || token.id == 0 ? no_such_rod : static_cast<Rod>(found - ids.begin());
}

RodNames name_rods(std::vector<SeenName> seen, const Puzzle& puzzle, const RodNames& own, bool given) {
    std::ranges::stable_sort(seen, std::greater{}, &SeenName::count);
    if (seen.empty() || accounts_for(own, seen) || (given && share_known(own, seen) >= 0.5)) {
        RodNames names = own;
        names.settled = given || !own.numeric || count_known(own, seen) == own.ids.size();
        return names;
    }
    if (given) {
        const std::string wanted = printable(join(own.names, ", "));
        return {.refusal = Note{unreadable_note,
                                fmt::format("the log calls its rods {}, where {} are expected", listed(seen), wanted),
                                {"use those names", Setting::rods}}};
    }
    const std::size_t rods = puzzle.rod_count();
    for (auto names : {by_number(seen, rods), by_letter(seen, rods), by_meaning(seen, puzzle, place_name),
                       by_meaning(seen, puzzle, role_name), by_meaning(seen, puzzle, ordinal_name)}) {
        if (!names || !accounts_for(*names, seen)) continue;
        names->settled = count_known(*names, seen) == rods;
        return *names;
    }
    return {.refusal = Note{unreadable_note,
                            fmt::format("the log's rods ({}) have no order or roles that match the puzzle's {}",
                                        listed(seen), rods),
                            {"call them " + join(puzzle.rod_names, ", "), Setting::rods}}};
}

}  // namespace hanoi
