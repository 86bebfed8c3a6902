#include "grader/reading/text/fixed_forms.hpp"

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Markup markups[] = {
    {"<br>", '\n'},
    {"<br/>", '\n'},
    {"<br />", '\n'},
    {"</br>", '\n'},
    {"</p>", '\n'},
    {"</li>", '\n'},
    {"</div>", '\n'},
    {"</tr>", '\n'},
    {"\\r\\n", '\n'},
    {"\\n", '\n'},
    {"<p>", ' '},
    {"<li>", ' '},
    {"<b>", ' '},
    {"</b>", ' '},
    {"&nbsp;", ' '},
    {"&rarr;", arrow_mark},
    {"\\u2192", arrow_mark},
    {"&gt;", '>'},
    {"\\u003e", '>'},
    {"&lt;-", back_arrow_mark},
    {"<think>", tag_mark},
    {"</think>", tag_mark},
    {"<answer>", tag_mark},
    {"</answer>", ' '},
    {"\\left[", '['},
    {"\\right]", ']'},
    {"\\left(", '('},
    {"\\right)", ')'},
    {"\\,", ' '},
    {"\\;", ' '},
    {"\\quad", ' '},
    {"\\begin{aligned}", ' '},
    {"\\end{aligned}", ' '},
    {"\\ldots", gap_mark},
    {"\\dots", gap_mark},
    {"\\cdots", gap_mark},
    {"\\vdots", gap_mark},
    {"&", ' '},
};

}  // namespace

bool starts_in_any_case(std::string_view text, std::string_view lower_case) {
    return std::ranges::equal(text.substr(0, lower_case.size()), lower_case, [](char letter, char wanted) {
        return letter == wanted || (is_ascii_letter(letter) && (letter | 0x20) == wanted);
    });
}

std::optional<Markup> markup_at(std::string_view text) {
    for (const Markup& markup : markups) {
        if (markup.form[0] == text[0] && starts_in_any_case(text, markup.form)) return markup;
    }
    return std::nullopt;
}

std::size_t fit_of(std::string_view text, std::string_view form) {
    if (text.size() < form.size()) return 0;
    const bool fits = std::ranges::equal(text.substr(0, form.size()), form, [](char letter, char wanted) {
        return wanted == '9' ? is_digit(letter) : letter == wanted;
    });
    return fits && (text.size() == form.size() || !is_digit(text[form.size()])) ? form.size() : 0;
}

std::size_t time_stamp_length(std::string_view text) {
    for (const std::string_view form :
         {"9999-99-99T99:99:99", "9999-99-99", "9999/99/99", "99/99/9999", "99.99.9999", "99:99:99", "9:99:99"}) {
        std::size_t length = fit_of(text, form);
        if (length == 0) continue;
        const std::string_view rest = text.substr(length);
        const bool has_fraction = (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1])) || fit_of(rest, ",999") > 0;
        if (has_fraction && form.ends_with(":99")) {
            for (++length; length < text.size() && is_digit(text[length]);) ++length;
        }
        return length + (text.substr(length).starts_with('Z') ? 1 : 0);
    }
    return 0;
}

}  // namespace hanoi
