#include "grader/support/host.hpp"

#include <fmt/format.h>

namespace hanoi {

std::unique_ptr<ByteSource> Files::open(const std::string& path) const {
    throw InputError(fmt::format("cannot open {}: there is no such file", path));
}

std::unique_ptr<ByteSource> Files::hold(ByteSource& pipe, std::uint64_t most_bytes) const {
    std::string bytes = read_up_to(pipe, most_bytes + 1);
    return bytes.size() > most_bytes ? nullptr : source_of(std::move(bytes));
}

std::string Files::read(const std::string& path, const Limit& most_bytes) const {
    std::string bytes = read_up_to(*open(path), most_bytes.value + 1);
    if (bytes.size() > most_bytes.value) throw InputError(path + ": the file is " + past_limit(most_bytes));
    return bytes;
}

}  // namespace hanoi
