#include "grader/cli/formats.hpp"

#include "grader/cli/terminal.hpp"
#include "grader/cli/text_printer.hpp"
#include "grader/report/class_json.hpp"
#include "grader/report/result_json.hpp"
#include "grader/support/files.hpp"

namespace hanoi {
namespace {

class JsonPrinter final : public CheckPrinter {
    void print(const Result& result, bool /*passed*/) override { write_standard_output(result_json_line(result)); }
};

}  // namespace

Option check_format_option() {
    return {"format", "FORMAT", "how to print the results", {"text", "json"}};
}

std::unique_ptr<CheckPrinter> make_check_printer(const Arguments& arguments) {
    if (arguments.text("format") == "json") return std::make_unique<JsonPrinter>();
    return make_text_printer();
}

Option grade_format_option() {
    return check_format_option();
}

void print_class(const Arguments& arguments, const ClassResults& results) {
    if (arguments.text("format") == "json") {
        write_standard_output(class_json(results));
    } else if (arguments.has("single") && results.students.size() == 1) {
        write_standard_output(student_text(*results.assignment, results.students.front(), output_style()));
    } else {
        write_standard_output(class_text(results, output_style()));
    }
}

}  // namespace hanoi
