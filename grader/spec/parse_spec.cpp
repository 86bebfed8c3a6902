#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "grader/spec/catalogue.hpp"
#include "grader/spec/pddl_problem.hpp"
#include "grader/spec/spec.hpp"
#include "grader/spec/yaml.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit colour_limit{"colours", 255, "colours"};
constexpr Limit name_limit{"name length", 64, "bytes"};

void check_name(const YamlNode& node, std::string_view name) {
    if (name.size() > name_limit.value) node.fail("the name " + in_quotes(name) + " is " + past_limit(name_limit));
    if (name.empty() || printable(name) != name) node.fail(in_quotes(name) + " cannot be a name");
}

std::vector<std::string> parse_rod_names(const YamlNode& list) {
    if (list.kind != YamlNode::Kind::list) list.fail("\"rods\" must be a list of names, such as [A, B, C]");
    if (list.children.size() > rod_limit.value) list.fail("the number of rods is " + past_limit(rod_limit));
    std::vector<std::string> names;
    for (const YamlNode& item : list.children) {
        const std::string& name = item.text();
        check_name(item, name);
        if (name.find_first_of("<>,") != std::string::npos) item.fail("a rod's name cannot hold <, > or a comma");
        if (std::ranges::find(names, ascii_lower(name), ascii_lower) != names.end()) {
            item.fail("the rod " + in_quotes(name) + " is repeated");
        }
        names.push_back(name);
    }
    if (names.size() < 2) list.fail("a puzzle needs at least two rods");
    return names;
}

Rod find_rod(const Puzzle& puzzle, const YamlNode& place, std::string_view name) {
    const auto found = std::ranges::find(puzzle.rod_names, ascii_lower(name), ascii_lower);
    if (found == puzzle.rod_names.end())
        place.fail("unknown rod " + in_quotes(name) + suggestion(name, puzzle.rod_names));
    return static_cast<Rod>(found - puzzle.rod_names.begin());
}

// The entries of a map whose keys are rods, by rod.
std::vector<const YamlNode*> entries_by_rod(const Puzzle& puzzle, const YamlNode& map) {
    std::vector<const YamlNode*> entries(puzzle.rod_count());
    for (const YamlNode& entry : map.entries()) {
        const YamlNode*& slot = entries[find_rod(puzzle, entry, entry.key)];
        if (slot != nullptr) entry.fail("the rod " + in_quotes(entry.key) + " is repeated");
        slot = &entry;
    }
    return entries;
}

Colour find_or_add_colour(Puzzle& puzzle, const YamlNode& place, std::string_view name) {
    check_name(place, name);
    std::vector<std::string>& names = puzzle.colour_names;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(names, ascii_lower(name), ascii_lower) - names.begin());
    if (index > colour_limit.value) place.fail("the number of colours is " + past_limit(colour_limit));
    if (index == names.size()) names.emplace_back(name);
    return static_cast<Colour>(index);
}

Linear parse_linear_at(const YamlNode& place, std::string_view text) {
    const auto linear = parse_linear(text);
    if (!linear) {
        place.fail(fmt::format("in {}, {} is neither a whole number nor linear in n, like n, 6n or 2n+1",
                               in_quotes(place.key), in_quotes(trim(text))));
    }
    return *linear;
}

template <typename Parse>
auto parse_deal(const YamlNode& node, Parse parse) {
    std::vector<decltype(parse(node))> values;
    for (const YamlNode& item : node.items()) values.push_back(parse(item));
    if (values.empty()) node.fail(in_quotes(node.key) + " is an empty list");
    return values;
}

DiskGroup parse_group(Puzzle& puzzle, const YamlNode& node) {
    node.allow_keys({"sizes", "colour", "start", "goal", "deal_from"});
    DiskGroup group;
    const YamlNode& sizes = node.require("sizes");
    if (sizes.kind == YamlNode::Kind::list) sizes.fail("\"sizes\" must be a range, such as 1..n");
    const std::string_view range = sizes.text();
    const std::size_t dots = range.find("..");
    group.smallest = parse_linear_at(sizes, range.substr(0, dots));
    group.largest = dots == std::string_view::npos ? group.smallest : parse_linear_at(sizes, range.substr(dots + 2));
    if (dots == std::string_view::npos && group.smallest.per_n != 0) {
        sizes.fail(fmt::format("write 1..{0} for all the sizes up to {0}, or {0}..{0} for that size alone", range));
    }
    if (group.smallest.per_n == 0 && group.smallest.constant < 1) sizes.fail("size 1 is the smallest");
    if (group.largest.at(most_disks) < group.smallest.at(most_disks) && group.largest.at(2) < group.smallest.at(2)) {
        sizes.fail("the range " + in_quotes(range) + " is empty; the smaller end comes first");
    }
    const auto rod = [&](const YamlNode& item) { return find_rod(puzzle, item, item.text()); };
    group.starts = parse_deal(node.require("start"), rod);
    group.goals = parse_deal(node.require("goal"), rod);
    if (const YamlNode* colour = node.find("colour")) {
        group.colours =
            parse_deal(*colour, [&](const YamlNode& item) { return find_or_add_colour(puzzle, item, item.text()); });
    }
    if (const YamlNode* end = node.find("deal_from"))
        group.deal_from_largest = end->choice({"smallest", "largest"}) == 1;
    return group;
}

// "3", "2 red" or "red". The first disk of a puzzle settles whether its disks have sizes.
Disk parse_disk(Puzzle& puzzle, const YamlNode& node, bool first) {
    const std::string_view text = trim(node.text());
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789-."));
    const std::string_view colour = trim(text.substr(digits.size()));
    if (first) puzzle.sized = !digits.empty();
    if (puzzle.sized == digits.empty()) {
        node.fail(fmt::format("the disk {} has {} size, unlike the first disk; give every disk a size, or none",
                              in_quotes(text), digits.empty() ? "no" : "a"));
    }
    const std::int64_t size = digits.empty() ? 1 : parse_integer(digits).value_or(0);
    if (size < 1 || size > std::int64_t{most_disks}) {
        node.fail(fmt::format("the disk {} needs a whole size from 1 to {}", in_quotes(text), most_disks));
    }
    return {static_cast<DiskSize>(size),
            puzzle.sized && colour.empty() ? Colour{0} : find_or_add_colour(puzzle, node, colour)};
}

Position parse_stacks(Puzzle& puzzle, const YamlNode& map) {
    Position position;
    std::size_t disks = 0;
    for (const YamlNode* entry : entries_by_rod(puzzle, map)) {
        Stack& stack = position.emplace_back();
        if (entry == nullptr || entry->kind == YamlNode::Kind::empty) continue;
        for (const YamlNode& item : entry->items()) {
            stack.push_back(parse_disk(puzzle, item, puzzle.start.empty() && disks == 0));
            if (++disks > disk_limit.value) item.fail("the number of disks is " + past_limit(disk_limit));
        }
    }
    return position;
}

void parse_allowed_moves(Puzzle& puzzle, const YamlNode& list) {
    if (list.kind == YamlNode::Kind::scalar && (list.scalar == "all" || list.scalar == "all pairs")) return;
    auto& forbidden = puzzle.rules.forbidden_targets;
    std::fill_n(forbidden.begin(), puzzle.rod_count(), 0xFFFF);
    for (const YamlNode& item : list.items()) {
        std::string text = replace_all(replace_all(item.text(), "→", "->"), "↔", "<->");
        text = replace_all(replace_all(text, "–", "-"), "—", "-");
        const bool both_ways = text.find("<->") != std::string::npos;
        const std::size_t arrow = text.find(both_ways ? "<->" : "->");
        if (arrow == std::string::npos) item.fail("a move is written A->B or A<->B, not " + in_quotes(item.scalar));
        const Rod from = find_rod(puzzle, item, trim(std::string_view(text).substr(0, arrow)));
        const Rod to = find_rod(puzzle, item, trim(std::string_view(text).substr(arrow + (both_ways ? 3 : 2))));
        if (from == to) item.fail("the move " + in_quotes(item.scalar) + " starts and ends on one rod");
        forbidden[from] &= static_cast<std::uint16_t>(~(1U << to));
        if (both_ways) forbidden[to] &= static_cast<std::uint16_t>(~(1U << from));
    }
}

void parse_rules(Spec& spec, const YamlNode& node) {
    node.allow_keys({"size", "colour", "moves", "capacity"});
    Rules& rules = spec.base.rules;
    if (const YamlNode* size = node.find("size"); size != nullptr && size->kind == YamlNode::Kind::map) {
        size->allow_keys({"larger_by_at_most"});
        rules.size = SizeRule::larger_by_at_most;
        rules.size_slack = static_cast<int>(size->require("larger_by_at_most").integer(0, most_disks));
    } else if (size != nullptr) {
        rules.size = static_cast<SizeRule>(size->choice({"smaller", "smaller_or_equal", "any"}));
    }
    if (const YamlNode* colour = node.find("colour")) {
        rules.colour = static_cast<ColourRule>(colour->choice({"any", "same", "different"}));
    }
    if (const YamlNode* moves = node.find("moves")) parse_allowed_moves(spec.base, *moves);
    if (const YamlNode* capacity = node.find("capacity"); capacity != nullptr && capacity->scalar != "none") {
        for (const YamlNode* entry : entries_by_rod(spec.base, *capacity)) {
            auto& limit = spec.capacity.emplace_back();
            if (entry == nullptr) continue;
            limit = parse_linear_at(*entry, entry->text());
            if (limit->per_n == 0 && limit->constant < 0) entry->fail("a capacity cannot be negative");
        }
    }
}

void parse_disks(Spec& spec, const YamlNode& top) {
    const YamlNode* disks = top.find("disks");
    if ((disks != nullptr) == (top.find("start") != nullptr || top.find("goal") != nullptr)) {
        (disks != nullptr ? *disks : top).fail(R"(a spec has either "disks", or "start" and "goal")");
    }
    if (disks != nullptr) {
        for (const YamlNode& item : disks->items()) spec.groups.push_back(parse_group(spec.base, item));
        if (spec.groups.empty()) disks->fail("\"disks\" is an empty list");
        spec.start_line = spec.goal_line = disks->line;
        return;
    }
    spec.start_line = top.require("start").line;
    spec.goal_line = top.require("goal").line;
    spec.base.start = parse_stacks(spec.base, top.require("start"));
    spec.base.goal = parse_stacks(spec.base, top.require("goal"));
}

}  // namespace

Spec parse_spec(std::string_view text, const std::string& file) {
    if (is_pddl(text)) return parse_pddl_problem(text, file);
    const YamlNode top = parse_yaml(text, file);
    check_format_version(top);
    if (const YamlNode* tasks = top.find("tasks"))
        tasks->fail("this is an assignment, where a puzzle's spec is needed");
    top.allow_keys({"title", "description", "version", "rods", "disks", "start", "goal", "rules"});
    Spec spec{.file = file, .text = std::string(text)};
    Puzzle& base = spec.base;
    base.name = std::filesystem::path(file).stem();
    const YamlNode* title = top.find("title");
    base.title = title != nullptr ? std::string(trim(title->text())) : base.name;
    if (const YamlNode* description = top.find("description")) base.description = trim(description->text());
    base.rod_names = parse_rod_names(top.require("rods"));
    parse_disks(spec, top);
    if (const YamlNode* rules = top.find("rules")) parse_rules(spec, *rules);
    if (const auto n = spec.fixed_n()) make_puzzle(spec, *n);
    return spec;
}

Spec load_spec(const std::string& name_or_path, const Files& files, const std::string& folder) {
    const Document document = find_document(DocumentKind::spec, name_or_path, files, folder);
    return parse_spec(document.text, document.file);
}

}  // namespace hanoi
