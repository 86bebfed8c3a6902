#include "grader/report/result_json.hpp"

namespace hanoi {
namespace {

// {"A": [3, "2 red"], "B": []}: as a spec writes its stacks.
void write_position(JsonWriter& json, const Puzzle& puzzle, const Position& position) {
    json.begin_object();
    for (Rod rod = 0; rod < puzzle.rod_count(); ++rod) {
        json.key(puzzle.rod_names[rod]).begin_array();
        for (const Disk disk : position[rod]) {
            const std::string& colour = puzzle.colour_names[disk.colour];
            if (colour.empty()) {
                json.value(disk.size);
            } else {
                json.value(puzzle.sized ? std::to_string(disk.size) + " " + colour : colour);
            }
        }
        json.end_array();
    }
    json.end_object();
}

void write_record(JsonWriter& json, const RecordLabel& record) {
    json.begin_object().member("line", record.line);
    for (const auto& [name, value] : record.kept) json.key(name).raw(value);
    json.end_object();
}

void write_fault(JsonWriter& json, const Puzzle& puzzle, const Fault& fault) {
    const auto name = [&](Rod rod) {
        return rod < puzzle.rod_count() ? std::optional(puzzle.rod_names[rod]) : std::nullopt;
    };
    json.begin_object().member("move", fault.move).member("line", fault.line).member("rule", code_of(fault.rule));
    json.member("message", fault.message).member("text", fault.text);
    json.member("from", name(fault.attempted.from)).member("to", name(fault.attempted.to));
    const DiskSize disk = fault.attempted.disk;
    json.member("disk", disk == LoggedMove::unnamed ? std::nullopt : std::optional(disk)).end_object();
}

void write_replay(JsonWriter& json, const Puzzle& puzzle, const std::vector<Stretch>& replay) {
    json.begin_array();
    for (const Stretch& stretch : replay) {
        json.begin_object().member("first_move", stretch.first_move);
        write_position(json.key("before"), puzzle, stretch.before);
        json.key("moves").begin_array();
        for (const Move move : stretch.moves) {
            json.begin_array().value(puzzle.rod_names[move.from]).value(puzzle.rod_names[move.to]).end_array();
        }
        json.end_array().end_object();
    }
    json.end_array();
}

void write_read_as(JsonWriter& json, const ReadAs& read_as) {
    json.begin_object().member("wording", read_as.wording).member("rods", read_as.rods);
    json.member("disks", read_as.disks.empty() ? std::nullopt : std::optional(read_as.disks));
    json.member("lines_left_out", read_as.lines_left_out).key("left_out").begin_array();
    for (const LeftOutLine& line : read_as.left_out) {
        json.begin_object().member("line", line.line).member("text", line.text).end_object();
    }
    json.end_array().end_object();
}

}  // namespace

void write_count(JsonWriter& json, const std::optional<Count>& count) {
    if (!count) {
        json.null();
    } else if (*count > Count(std::uint64_t{1} << 53U)) {
        json.value(count->to_string());
    } else {
        json.value(*count->to_word());
    }
}

void write_result_members(JsonWriter& json, const Result& result) {
    const auto member_or_null = [&](std::string_view key, bool present, const auto& write) {
        json.key(key);
        if (present) {
            write();
        } else {
            json.null();
        }
    };
    const bool replayed = !result.last_position.empty();
    member_or_null("file", !result.file.empty(), [&] { json.value(result.file); });
    json.member("spec", result.spec).member("n", result.n);
    member_or_null("record", result.record.has_value(), [&] { write_record(json, *result.record); });
    json.member("verdict", code_of(result.verdict)).member("moves", result.moves);
    json.member("moves_read", result.moves_read);
    member_or_null("fingerprint", !result.fingerprint.empty(), [&] { json.value(result.fingerprint); });
    member_or_null("fault", result.fault.has_value(), [&] { write_fault(json, *result.puzzle, *result.fault); });
    write_count(json.key("reference_moves"), result.reference_moves);
    json.member("reference_proven", result.reference_proven);
    write_count(json.key("start_distance"), result.start_distance);
    write_count(json.key("remaining"), result.remaining);
    json.member("first_wasted_move", result.first_wasted_move).member("score", result.score);
    json.key("diagnosis").begin_array();
    for (const Diagnosis& diagnosis : result.diagnosis) {
        json.begin_object().member("code", diagnosis.code).member("message", diagnosis.message).end_object();
    }
    json.end_array();
    member_or_null("last_position", replayed, [&] { write_position(json, *result.puzzle, result.last_position); });
    member_or_null("replay", replayed, [&] { write_replay(json, *result.puzzle, result.replay); });
    member_or_null("read_as", result.read_as.has_value(), [&] { write_read_as(json, *result.read_as); });
    write_count(json.key("count_line"), result.count_line);
    json.member("moves_set_aside", result.moves_set_aside).member("warnings", result.warnings);
    json.member("from_program", result.from_program);
    member_or_null("run_fault", result.run_fault.has_value(), [&] { json.value(code_of(*result.run_fault)); });
    member_or_null("run_message", !result.run_message.empty(), [&] { json.value(result.run_message); });
    json.member("needs_review", result.needs_review).member("review_reasons", result.review_reasons);
}

std::string result_json_line(const Result& result) {
    JsonWriter json;
    write_result_members(json.begin_object(), result);
    return json.end_object().take() + '\n';
}

}  // namespace hanoi
