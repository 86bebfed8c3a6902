// Text to tokens. Colour codes, emphasis and other decoration leave none.
#pragma once

#include <optional>
#include <string>

#include "grader/reading/text/characters.hpp"
#include "grader/reading/text/token.hpp"

namespace hanoi {

// A name that the spec or the user gives. However many tokens it is made of, it is lexed as one.
struct OwnName {
    std::vector<TokenId> parts;
    TokenId id = 0;
    std::uint32_t traits = own_name;
};

struct Dialect {
    std::vector<OwnName> names;
    bool glued_pairs = false;  // "AC" and "13" are two rods
};

OwnName make_own_name(std::string_view name, std::uint32_t traits = own_name);

// A cheap value: copy it to look ahead.
class Lexer {
public:
    Lexer(std::string_view text, std::size_t place, const Dialect& dialect)
        : text_(text), place_(place), dialect_(&dialect) {}

    Token next();
    Token peek() const { return Lexer(*this).next(); }
    std::size_t place() const { return place_; }
    // The line ends passed. `<br>` and the like end a piece too, but are not counted.
    std::uint64_t lines() const { return lines_; }

private:
    Character look(std::size_t place) const;
    Token plain_token();
    bool take(std::string_view lower_case);
    std::optional<TokenId> markup();
    void read_number(Token& token);
    void read_word(Token& token, Character first);
    std::size_t rod_word_before_letter(std::size_t begin) const;
    void read_mark(Token& token, Character first);
    bool take_arrow_head();
    void adopt_own_name(Token& token);
    bool is_glued_pair(const Token& token) const;

    std::string_view text_;
    std::size_t place_;
    const Dialect* dialect_;
    std::uint64_t lines_ = 0;
    bool at_line_start_ = true;
    std::uint8_t glued_left_ = 0;  // tokens still to come of a glued pair
};

// The tokens of a stretch of `text`, without line ends and quotes.
std::vector<Token> lex_between(std::string_view text, std::size_t begin, std::size_t end, const Dialect& dialect);
// All the tokens of a short text, without line ends.
std::vector<Token> lex_all(std::string_view text, const Dialect& dialect);

}  // namespace hanoi
