#include "grader/support/json_outline.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

void JsonOutline::fail(std::string_view expected) const {
    if (place_ >= text_.size()) throw InputError(text_.empty() ? "it is empty" : "it ends too early");
    throw InputError(fmt::format("expected {} at byte {}", expected, grouped(place_ + 1)));
}

void JsonOutline::skip_space() {
    while (place_ < text_.size() && is_space(text_[place_])) ++place_;
}

bool JsonOutline::take(char letter) {
    skip_space();
    if (place_ >= text_.size() || text_[place_] != letter) return false;
    ++place_;
    return true;
}

// From just after the opening quote.
void JsonOutline::skip_string() {
    std::size_t place = place_;
    while (place < text_.size() && text_[place] != '"') place += text_[place] == '\\' ? 2 : 1;
    place_ = place;
    if (place_ >= text_.size()) fail("a quote");
    ++place_;
}

std::string_view JsonOutline::skip_value() {
    constexpr int deepest = 64;  // parsers copy and print a value by recursion
    skip_space();
    const std::size_t start = place_;
    if (place_ >= text_.size() || std::string_view("\"[{").find(text_[place_]) == std::string_view::npos) {
        place_ = std::min(text_.find_first_of(",]} \t\r\n", place_), text_.size());
        if (place_ == start) fail("a value");
        return text_.substr(start, place_ - start);
    }
    int depth = 0;
    do {
        if (place_ >= text_.size() || depth > deepest) fail("a closing bracket");
        const char letter = text_[place_++];
        if (letter == '"') skip_string();
        if (letter == '[' || letter == '{') ++depth;
        if (letter == ']' || letter == '}') --depth;
    } while (depth > 0);
    return text_.substr(start, place_ - start);
}

std::string_view JsonOutline::walk_list(char opening, char closing, const std::function<void()>& visit) {
    if (!take(opening)) fail(in_quotes({&opening, 1}));
    const std::size_t start = place_ - 1;
    if (!take(closing)) {
        do {
            visit();
        } while (take(','));
        if (!take(closing)) fail(in_quotes({&closing, 1}));
    }
    return text_.substr(start, place_ - start);
}

std::string_view JsonOutline::walk_object(const std::function<void(std::string_view key)>& visit) {
    return walk_list('{', '}', [&] {
        if (!take('"')) fail("a key");
        const std::size_t start = place_;
        skip_string();
        const std::string_view key = text_.substr(start, place_ - 1 - start);
        if (!take(':')) fail("a colon");
        visit(key);
    });
}

std::string_view JsonOutline::walk_array(const std::function<void()>& visit) {
    return walk_list('[', ']', visit);
}

void JsonOutline::expect_end() {
    skip_space();
    if (place_ < text_.size()) fail("the end");
}

}  // namespace hanoi
