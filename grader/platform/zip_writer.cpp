#include "grader/platform/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "grader/platform/zip_format.hpp"
#include "grader/support/support.hpp"

namespace hanoi {
namespace {

la_ssize_t append_zip_bytes(archive* /*writer*/, void* zip, const void* bytes, std::size_t count) {
    static_cast<std::string*>(zip)->append(static_cast<const char*>(bytes), count);
    return static_cast<la_ssize_t>(count);
}

// Bit 11 of the flags; without it, readers take a name for code page 437.
void mark_name_as_utf8(std::string& zip, std::size_t header, const ZipHeaderLayout& layout) {
    zip.at(header + layout.flags + 1) |= 0x08;
}

}  // namespace

std::string make_zip(const std::vector<ZipEntry>& entries) {
    std::string zip;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status >= ARCHIVE_OK) return;
        const char* cause = archive_error_string(writer.get());
        throw InputError(std::string("cannot make a zip: ") + (cause != nullptr ? cause : "out of memory"));
    };
    check(archive_write_set_format_zip(writer.get()));
    // Unbuffered, so that the size of `zip` is the place of the next header.
    check(archive_write_set_bytes_per_block(writer.get(), 0));
    check(archive_write_open(writer.get(), &zip, nullptr, append_zip_bytes, nullptr));

    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(), archive_entry_free);
    for (const ZipEntry& entry : entries) {
        archive_entry_copy_pathname(header.get(), entry.name.c_str());
        archive_entry_set_mode(header.get(), AE_IFREG | (entry.executable ? 0755 : 0644));
        archive_entry_set_size(header.get(), static_cast<la_int64_t>(entry.content.size()));
        const std::size_t place = zip.size();
        check(archive_write_header(writer.get(), header.get()));
        mark_name_as_utf8(zip, place, zip_local_header);
        check(archive_write_data(writer.get(), entry.content.data(), entry.content.size()));
        check(archive_write_finish_entry(writer.get()));
    }
    std::size_t place = zip.size();
    check(archive_write_close(writer.get()));
    for (std::size_t left = entries.size(); left > 0; --left) {
        mark_name_as_utf8(zip, place, zip_central_header);
        place += zip_header_length(std::string_view(zip).substr(place), zip_central_header);
    }
    return zip;
}

}  // namespace hanoi
