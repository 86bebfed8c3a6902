#include "grader/report/result_from_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

using SavedValue = nlohmann::json;

[[noreturn]] void refuse_saved(const std::string& cause) {
    throw InputError("a saved result is damaged: " + cause);
}

template <typename Index, typename Names>
Index saved_index(const Names& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) refuse_saved("unknown name " + in_quotes(name));
    return static_cast<Index>(found - names.begin());
}

const std::string& saved_text(const SavedValue& value) {
    return value.get_ref<const std::string&>();
}

std::string saved_text_or_empty(const SavedValue& value) {
    return value.is_null() ? "" : saved_text(value);
}

std::optional<Count> saved_count(const SavedValue& value) {
    if (value.is_null()) return std::nullopt;
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    std::optional<Count> count = Count::parse(saved_text(value));
    if (!count) refuse_saved(in_quotes(saved_text(value)) + " is not a count");
    return count;
}

Rod saved_rod(const SavedValue& value, const Puzzle& puzzle) {
    return saved_index<Rod>(puzzle.rod_names, saved_text(value));
}

Disk saved_disk(const SavedValue& value, const Puzzle& puzzle) {
    if (value.is_number()) return {value.get<DiskSize>()};
    const std::string_view text = saved_text(value);
    if (!puzzle.sized) return {1, saved_index<Colour>(puzzle.colour_names, text)};
    const std::size_t space = text.find(' ');
    return {static_cast<DiskSize>(parse_integer(text.substr(0, space)).value_or(0)),
            saved_index<Colour>(puzzle.colour_names, text.substr(space + 1))};
}

Position saved_position(const SavedValue& value, const Puzzle& puzzle) {
    Position position;
    for (const std::string& rod : puzzle.rod_names) {
        Stack& stack = position.emplace_back();
        for (const SavedValue& disk : value.at(rod)) stack.push_back(saved_disk(disk, puzzle));
    }
    if (all_disks(position) != all_disks(puzzle.start)) refuse_saved("its disks are not the puzzle's");
    return position;
}

Stretch saved_stretch(const SavedValue& value, const Puzzle& puzzle) {
    Stretch stretch{value.at("first_move"), saved_position(value.at("before"), puzzle)};
    Position position = stretch.before;
    for (const SavedValue& pair : value.at("moves")) {
        const Move move{saved_rod(pair.at(0), puzzle), saved_rod(pair.at(1), puzzle)};
        if (position[move.from].empty()) refuse_saved("its replay moves a disk from an empty rod");
        make_move(position, move);
        stretch.moves.push_back(move);
    }
    return stretch;
}

Fault saved_fault(const SavedValue& value, const Puzzle& puzzle) {
    const auto rod = [&](const char* key) {
        return value.at(key).is_null() ? no_such_rod : saved_rod(value.at(key), puzzle);
    };
    const SavedValue& disk = value.at("disk");
    return {.move = value.at("move"),
            .line = value.at("line"),
            .rule = saved_index<Rule>(rule_codes, saved_text(value.at("rule"))),
            .message = saved_text(value.at("message")),
            .text = saved_text(value.at("text")),
            .attempted = {rod("from"), rod("to"), disk.is_null() ? LoggedMove::unnamed : disk.get<DiskSize>()}};
}

RecordLabel saved_record(const SavedValue& value) {
    RecordLabel record{value.at("line")};
    for (const auto& field : value.items()) {
        if (field.key() != "line") record.kept.emplace_back(field.key(), field.value().dump());
    }
    return record;
}

ReadAs saved_read_as(const SavedValue& value) {
    ReadAs read_as{.wording = saved_text(value.at("wording")),
                   .rods = value.at("rods").get<std::vector<std::string>>(),
                   .disks = saved_text_or_empty(value.at("disks")),
                   .lines_left_out = value.at("lines_left_out")};
    for (const SavedValue& line : value.at("left_out")) {
        read_as.left_out.push_back({line.at("line"), saved_text(line.at("text"))});
    }
    return read_as;
}

void read_saved_moves(const SavedValue& json, Result& result) {
    if (json.at("last_position").is_null()) {
        if (!json.at("fault").is_null()) refuse_saved("it has a fault but no position");
        return;
    }
    if (!result.puzzle) refuse_saved("it has moves but no puzzle");
    const Puzzle& puzzle = *result.puzzle;
    result.last_position = saved_position(json.at("last_position"), puzzle);
    if (!json.at("fault").is_null()) result.fault = saved_fault(json.at("fault"), puzzle);
    for (const SavedValue& stretch : json.at("replay")) result.replay.push_back(saved_stretch(stretch, puzzle));
}

Result saved_result(const SavedValue& json, std::shared_ptr<const Puzzle> puzzle) {
    Result result{.file = saved_text_or_empty(json.at("file")),
                  .spec = saved_text(json.at("spec")),
                  .puzzle = std::move(puzzle),
                  .verdict = saved_index<Verdict>(verdict_codes, saved_text(json.at("verdict"))),
                  .moves = json.at("moves"),
                  .moves_read = json.at("moves_read"),
                  .fingerprint = saved_text_or_empty(json.at("fingerprint")),
                  .reference_moves = saved_count(json.at("reference_moves")),
                  .reference_proven = json.at("reference_proven"),
                  .start_distance = saved_count(json.at("start_distance")),
                  .remaining = saved_count(json.at("remaining")),
                  .score = json.at("score"),
                  .count_line = saved_count(json.at("count_line")),
                  .moves_set_aside = json.at("moves_set_aside"),
                  .warnings = json.at("warnings").get<std::vector<std::string>>(),
                  .from_program = json.value("from_program", false),
                  .run_message = saved_text_or_empty(json.at("run_message")),
                  .needs_review = json.at("needs_review"),
                  .review_reasons = json.at("review_reasons").get<std::vector<std::string>>()};
    if (const SavedValue& n = json.at("n"); !n.is_null()) result.n = n.get<int>();
    if (const SavedValue& record = json.at("record"); !record.is_null()) result.record = saved_record(record);
    if (const SavedValue& move = json.at("first_wasted_move"); !move.is_null()) {
        result.first_wasted_move = move.get<std::uint64_t>();
    }
    for (const SavedValue& diagnosis : json.at("diagnosis")) {
        result.diagnosis.push_back({saved_text(diagnosis.at("code")), saved_text(diagnosis.at("message"))});
    }
    if (const SavedValue& read_as = json.at("read_as"); !read_as.is_null()) result.read_as = saved_read_as(read_as);
    if (const SavedValue& fault = json.at("run_fault"); !fault.is_null()) {
        result.run_fault = saved_index<RunFault>(run_fault_codes, saved_text(fault));
    }
    read_saved_moves(json, result);
    return result;
}

}  // namespace

Result result_from_json(const nlohmann::json& json, std::shared_ptr<const Puzzle> puzzle) {
    try {
        return saved_result(json, std::move(puzzle));
    } catch (const nlohmann::json::exception& error) {
        refuse_saved(printable(error.what(), 200));
    }
}

}  // namespace hanoi
