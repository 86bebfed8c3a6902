#include "grader/support/file_kind.hpp"

#include <algorithm>

#include "grader/support/encoding.hpp"

namespace hanoi {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view kind;
};

constexpr Signature signatures[] = {
    {0, "%PDF-", "a PDF"},
    {0, "\xD0\xCF\x11\xE0", "a Word or Excel file"},
    {0, "{\\rtf", "a rich text (RTF) file"},
    {0, "\x89PNG", "a picture (PNG)"},
    {0, "\xFF\xD8\xFF", "a picture (JPEG)"},
    {0, "GIF87a", "a picture (GIF)"},
    {0, "GIF89a", "a picture (GIF)"},
    {0, "II*\0"sv, "a picture (TIFF)"},
    {0, "MM\0*"sv, "a picture (TIFF)"},
    {8, "WEBPVP8", "a picture (WebP)"},
    {4, "ftyp", "a photo or a video"},
    {0, "PAR1", parquet_kind},
    {0, "\x1F\x8B", "a gzip archive"},
    {0, "Rar!\x1A", "a RAR archive"},
    {0, "7z\xBC\xAF", "a 7-Zip archive"},
    {0, "\177ELF", "a compiled program"},
    {0, "MZ\x90", "a compiled program"},
    {0, "\xCA\xFE\xBA\xBE", "a compiled program"},
};

}  // namespace

std::string_view kind_of_file(std::string_view start) {
    for (const Signature& signature : signatures) {
        if (start.size() > signature.offset && start.substr(signature.offset).starts_with(signature.bytes))
            return signature.kind;
    }
    const auto holds = [&](std::string_view part) { return start.find(part) != std::string_view::npos; };
    if (start.starts_with("PK\3\4")) {
        if (holds("word/") || holds("opendocument.text")) return "a Word or other word processor's file";
        if (holds("xl/") || holds("opendocument.spreadsheet")) return "a spreadsheet";
        return holds("[Content_Types].xml") ? "a Word or other Office file" : "a zip archive";
    }
    if (start.starts_with("BM") && start.substr(0, 10).ends_with("\0\0\0\0"sv)) return "a picture (BMP)";
    if (const Charset charset = encoding_of(start).charset; charset != Charset::utf8 && charset < Charset::windows_1252)
        return "";
    start = start.substr(0, 512);
    const auto control_codes =
        std::ranges::count_if(start, [](char byte) { return byte > 0 && byte < 0x1A && (byte < 7 || byte > '\r'); });
    return control_codes > 12 ? "a binary file" : "";
}

}  // namespace hanoi
