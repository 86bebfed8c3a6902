#include "grader/cli/check_input.hpp"

#include "grader/cli/shared_options.hpp"

namespace hanoi {

std::vector<Option> data_set_option_table() {
    return {};
}

CheckInput::CheckInput(const Arguments& arguments)
    : book_(std::make_shared<Spec>(load_spec(arguments.operands[0])), log_options_from(arguments), {},
            search_budget_from(arguments)),
      sizes_(sizes_from(arguments, book_.spec())),
      files_(arguments.operands.begin() + 1, arguments.operands.end()) {
    if (files_.empty()) files_.emplace_back("-");
    if (sizes_.empty()) throw InputError("give the size with -n");
}

void CheckInput::judge(ByteSource& source, const JudgeRequest& request,
                       const std::function<void(const Result&)>& take) const {
    for (const Result& result : judge_log(source, book_, sizes_, request)) take(result);
}

}  // namespace hanoi
