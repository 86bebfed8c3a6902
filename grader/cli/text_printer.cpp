#include "grader/cli/text_printer.hpp"

#include "grader/cli/terminal.hpp"
#include "grader/support/files.hpp"

namespace hanoi {
namespace {

class TextPrinter final : public CheckPrinter {
    void print(const Result& result, bool /*passed*/) override {
        write_standard_output(result_text(result, output_style()));
    }
};

}  // namespace

std::unique_ptr<CheckPrinter> make_text_printer() {
    return std::make_unique<TextPrinter>();
}

}  // namespace hanoi
