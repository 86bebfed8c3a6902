#pragma once

#include <memory>
#include <string>

#include "grader/support/byte_source.hpp"

namespace hanoi {

// What `source` holds, unpacked as it is read if its first bytes are gzip's. `source` must outlive the result, and a
// plain file stays one that can be read again. Reading throws InputError, with `file`, where the packing is damaged.
std::unique_ptr<ByteSource> unpacked_if_gzip(ByteSource& source, const std::string& file);

}  // namespace hanoi
