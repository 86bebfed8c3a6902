#include "grader/judge/work/run_message_causes.hpp"

#include "grader/support/text.hpp"

namespace hanoi {

std::optional<Diagnosis> cause_in_run_message(const Result& result) {
    const auto says = [&](const std::string& words) { return result.run_message.find(words) != std::string::npos; };
    if (result.run_fault == RunFault::compile_error) {
        for (const std::string header : {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h", "tchar.h"}) {
            if (!says("error: " + header + ": No such file")) continue;
            return Diagnosis{Cause::windows_only,
                             header +
                                 " belongs to Windows or its tools, and programs are built on Linux here. "
                                 "Take out that #include, and the calls that need it."};
        }
    }
    // The exception and one frame: main itself asked for the first element of an empty array.
    const bool in_java = says("ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0") && says(".main(") &&
                         split(trim(result.run_message), '\n').size() == 2;
    const bool in_python = says("argv[1]") && says("IndexError");
    if (result.run_fault != RunFault::crash || result.moves_read > 0 || (!in_java && !in_python)) return std::nullopt;
    return Diagnosis{Cause::reads_arguments,
                     "The program seems to look for n on its command line, but it is started "
                     "with no arguments. Read n from standard input."};
}

}  // namespace hanoi
