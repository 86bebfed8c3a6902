#include "grader/judge/check/data_text.hpp"

#include <algorithm>
#include <array>

#include "grader/reading/text/file_kind.hpp"
#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_bytes_ahead = 1U << 16U;
constexpr std::size_t longest_byte_order_mark = 4;

void refuse_unless_text(std::string_view start, const std::string& file) {
    if (start.starts_with("PAR1")) {
        throw InputError(file +
                         " is a Parquet file; convert it to JSON Lines first, for example in Python with "
                         "pandas.read_parquet(\"in.parquet\").to_json(\"out.jsonl\", orient=\"records\", lines=True)");
    }
    if (not_plain_text(start))
        throw InputError(file, 1, "this is not a text file; a data set is JSON Lines, a JSON array or CSV");
}

}  // namespace

DataText::DataText(ByteSource& source, const std::string& file) : source_(source) {
    while (text_.size() < longest_byte_order_mark && !text_.starts_with("{}") && extend()) {
    }
    const std::string_view start = std::string_view(text_).substr(0, 4096);
    refuse_unless_text(start, file);
    const Encoding encoding = encoding_of(start);
    text_.erase(0, encoding.mark_bytes);
    // A code page is settled record by record, since a file's start may be all ASCII.
    if (encoding.charset == Charset::utf8 || encoding.charset >= Charset::windows_1252) return;
    charset_ = encoding.charset;
    undecoded_.swap(text_);
    undecoded_.erase(0, append_decoded(text_, undecoded_, charset_));
}

bool DataText::extend() {
    std::array<char, 1U << 14U> bytes;
    const std::size_t count = source_.read(bytes);
    undecoded_.append(bytes.data(), count);
    undecoded_.erase(0, append_decoded(text_, undecoded_, charset_));
    return count > 0;
}

std::size_t DataText::read(std::span<char> buffer) {
    while (place_ == text_.size()) {
        text_.clear();
        place_ = 0;
        if (!extend()) return 0;
    }
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), place_);
    place_ += count;
    return count;
}

char DataText::first_letter() {
    while (trim(text_).empty() && text_.size() < most_bytes_ahead && extend()) {
    }
    return trim(text_).empty() ? ' ' : trim(text_).front();
}

std::string DataText::line_ahead(std::size_t index) {
    for (bool more = true;; more = text_.size() < most_bytes_ahead && extend()) {
        const std::string_view text = std::string_view(text_).substr(0, most_bytes_ahead);
        std::size_t begin = 0;
        std::size_t end = 0;
        for (std::size_t line = 0; line <= index; ++line) {
            begin = std::min(text.find_first_not_of(" \t\r\n", end), text.size());
            end = std::min(text.find_first_of("\r\n", begin), text.size());
        }
        if (end < text.size() || !more) return std::string(trim(text.substr(begin, end - begin)));
    }
}

}  // namespace hanoi
