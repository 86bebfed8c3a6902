// Finds where the values in a JSON text lie without parsing them, so that a large file can be parsed a piece at a
// time, on several threads, and only where it is needed. It checks the brackets and quotes; the rest is the parser's
// job.
#pragma once

#include <functional>
#include <string_view>

namespace hanoi {

// Each call moves past one value and returns its text. Throws InputError, which gives the byte but not the file.
class JsonOutline {
public:
    explicit JsonOutline(std::string_view text) : text_(text) {}

    std::string_view skip_value();
    // `visit` must move past the member's value, or the item. A key comes as written, without its quotes.
    std::string_view walk_object(const std::function<void(std::string_view key)>& visit);
    std::string_view walk_array(const std::function<void()>& visit);
    void expect_end();

private:
    [[noreturn]] void fail(std::string_view expected) const;
    void skip_space();
    bool take(char letter);
    void skip_string();
    std::string_view walk_list(char opening, char closing, const std::function<void()>& visit);

    std::string_view text_;
    std::size_t place_ = 0;
};

}  // namespace hanoi
