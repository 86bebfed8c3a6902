#include "grader/source/java_units.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "grader/source/source_tokens.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// Each unit repeats the imports and the line ends before it. Past this many, the rest of a file stays in one piece.
constexpr std::size_t most_units_in_a_file = 32;

class JavaSplitter {
public:
    JavaSplitter(const std::string& origin, std::string_view text)
        : origin_(origin), text_(text), tokens_(source_tokens(text)) {}

    std::vector<JavaUnit> split() {
        open_unit(0);
        for (at_ = 0; at_ < tokens_.size(); ++at_) take_token();
        if (!units_.empty() && unit_.type.empty()) {
            units_.back().text += text_.substr(begin_);
        } else {
            close_unit(text_.size());
        }
        return std::move(units_);
    }

private:
    std::string_view ahead(std::size_t count) const { return at_ + count < tokens_.size() ? tokens_[at_ + count] : ""; }
    std::size_t end_of_token() const { return ahead(0).data() + ahead(0).size() - text_.data(); }

    // The words of a `package` or `import` statement after the first.
    std::string rest_of_statement() {
        std::string name;
        for (++at_; at_ < tokens_.size() && ahead(0) != ";" && ahead(0) != "class" && ahead(0) != "public"; ++at_) {
            unit_.words.emplace(ahead(0));
            name += ahead(0) == "static" ? "static " : ahead(0);
        }
        --at_;
        return name;
    }

    bool declares_type() const {
        const std::string_view word = ahead(0);
        if (word != "class" && word != "interface" && word != "enum" && word != "record") return false;
        if (ahead(1).empty() || !is_name_letter(ahead(1)[0]) || (at_ > 0 && tokens_[at_ - 1] == ".")) return false;
        return word != "record" || ahead(2) == "(" || ahead(2) == "<";
    }

    void note_main() {
        if (std::ranges::count(open_types_, "") > 0) return;
        // Since Java 21 a file needs no class, and is then named after itself.
        if (open_types_.empty()) classless_ = true;
        const std::string name = classless_ ? std::filesystem::path(origin_).stem().string() : join(open_types_, "$");
        const std::string full_name = package_.empty() ? name : package_ + "." + name;
        if (std::ranges::count(unit_.main_classes, full_name) == 0) unit_.main_classes.push_back(full_name);
    }

    void take_token() {
        const std::string_view word = ahead(0);
        const bool on_top = open_types_.empty();
        if (on_top && word == "package") {
            package_ = rest_of_statement();
            imports_.clear();
            header_.clear();
        } else if (on_top && word == "import") {
            imports_ += "import " + rest_of_statement() + ";";
        } else if (on_top && word == "public") {
            is_public_ = true;
        } else if (declares_type()) {
            next_type_ = ahead(1);
            if (on_top && unit_.type.empty()) unit_.type = next_type_;
        } else if (word == "void" && ahead(1) == "main" && ahead(2) == "(") {
            note_main();
        } else if (word == "{") {
            open_types_.push_back(std::exchange(next_type_, ""));
        } else if (word == "}" && !on_top) {
            open_types_.pop_back();
            if (open_types_.empty() && !unit_.type.empty() && !classless_ && units_.size() < most_units_in_a_file) {
                close_unit(end_of_token());
                open_unit(end_of_token());
            }
        } else {
            unit_.words.emplace(word);
        }
    }

    void open_unit(std::size_t begin) {
        unit_ = {.origin = origin_};
        begin_ = begin;
        is_public_ = false;
        header_ = (package_.empty() ? "" : "package " + package_ + ";") + imports_;
    }

    void close_unit(std::size_t end) {
        const bool named_by_type = is_public_ && !unit_.type.empty() && !classless_;
        unit_.file_name = (named_by_type ? unit_.type : std::filesystem::path(origin_).stem().string()) + ".java";
        unit_.package = package_;
        unit_.text = header_ + std::string(std::ranges::count(text_.substr(0, begin_), '\n'), '\n');
        unit_.text += text_.substr(begin_, end - begin_);
        units_.push_back(std::move(unit_));
    }

    const std::string& origin_;
    std::string_view text_;
    std::vector<std::string_view> tokens_;
    std::size_t at_ = 0;

    std::string package_;
    std::string imports_;
    std::vector<std::string> open_types_;  // one for each open brace; empty where that opens no type
    std::string next_type_;
    bool classless_ = false;

    JavaUnit unit_;
    std::size_t begin_ = 0;
    std::string header_;  // what the unit takes over from the text before it, all on its first line
    bool is_public_ = false;
    std::vector<JavaUnit> units_;
};

}  // namespace

std::vector<JavaUnit> split_java(const std::string& origin, std::string_view text) {
    return JavaSplitter(origin, text).split();
}

}  // namespace hanoi
