#include "grader/platform/ci/result_csv.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grader/report/report.hpp"
#include "grader/support/csv.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string count_cell(const std::optional<Count>& count) {
    return count ? count->to_string() : "";
}

std::string kept_field_cell(const Result& result, const std::string& field) {
    if (!result.record) return "";
    const auto& kept = result.record->kept;
    const auto found = std::ranges::find(kept, field, &std::pair<std::string, std::string>::first);
    if (found == kept.end() || found->second == "null") return "";
    const std::string& json = found->second;
    if (parse_decimal(json)) return json;
    return csv_text_cell(json.starts_with('"') ? nlohmann::json::parse(json).get<std::string>() : json);
}

}  // namespace

std::string result_csv_header(const std::vector<std::string>& kept_fields) {
    std::string header =
        "file,record,spec,n,verdict,score,moves,reference_moves,reference_proven,remaining,first_wasted_move,"
        "fault_move,fault_line,fault_rule,needs_review,message,diagnosis,warnings";
    for (const std::string& field : kept_fields) header += ',' + csv_text_cell(field);
    return header + "\r\n";
}

std::string result_csv_row(const Result& result, const std::vector<std::string>& kept_fields) {
    std::vector<std::string> codes;
    codes.reserve(result.diagnosis.size());
    for (const Diagnosis& diagnosis : result.diagnosis) codes.push_back(diagnosis.code);
    const std::optional<Fault>& fault = result.fault;
    std::vector<std::string> cells{csv_text_cell(printable(result.file)),
                                   result.record ? std::to_string(result.record->line) : "",
                                   csv_text_cell(result.spec),
                                   result.n ? std::to_string(*result.n) : "",
                                   std::string(code_of(result.verdict)),
                                   decimal_text(result.score, 6),
                                   std::to_string(result.moves),
                                   count_cell(result.reference_moves),
                                   result.reference_proven ? "true" : "false",
                                   count_cell(result.remaining),
                                   count_cell(result.first_wasted_move),
                                   fault ? std::to_string(fault->move) : "",
                                   fault ? std::to_string(fault->line) : "",
                                   fault ? std::string(code_of(fault->rule)) : "",
                                   result.needs_review ? "true" : "false",
                                   csv_text_cell(printable(result_headline(result))),
                                   join(codes, " "),
                                   csv_text_cell(printable(join(result.warnings, " | ")))};
    for (const std::string& field : kept_fields) cells.push_back(kept_field_cell(result, field));
    return join(cells, ",") + "\r\n";
}

}  // namespace hanoi
