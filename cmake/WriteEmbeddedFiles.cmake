# Run as a script: writes OUTPUT, a C++ file that holds each file named in LISTING, relative to ROOT.
file(READ ${LISTING} files)
string(STRIP "${files}" files)
set(entries "")
foreach(name IN LISTS files)
  file(READ ${ROOT}/${name} digits HEX)
  string(LENGTH "${digits}" length)
  math(EXPR length "${length} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${length}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"grader/support/embedded.hpp\"
namespace hanoi {
static constexpr EmbeddedFile files[] = {
${entries}};
std::span<const EmbeddedFile> embedded_files() { return files; }
}
")
