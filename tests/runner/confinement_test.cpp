// Each misbehaving program here is bounded, and aims only at files and a listener that the test sets up.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "grader/support/byte_source.hpp"
#include "tests/runner/graded_class.hpp"

namespace hanoi::testing {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::Not;

class LoopbackListener {
public:
    LoopbackListener() {
        address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        socklen_t length = sizeof address_;
        if (bind(socket_.get(), address, length) != 0 || listen(socket_.get(), 4) != 0 ||
            getsockname(socket_.get(), address, &length) != 0) {
            throw system_failure("listen on", "loopback");
        }
    }
    int port() const { return ntohs(address_.sin_port); }
    bool was_reached() const { return static_cast<bool>(Descriptor(accept(socket_.get(), nullptr, nullptr))); }

private:
    Descriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    sockaddr_in address_{.sin_family = AF_INET};
};

// Everything in it is open to every user, so that only the sandbox stands in a program's way.
class OpenWorkspace : public Workspace {
public:
    OpenWorkspace() {
        write("answers/hanoi.txt", "A -> C\n");
        shell(R"sh(mkdir bin outside scratch && cp "$(command -v hanoi-grader)" bin/)sh");
    }
    std::string at(const std::string& name) const { return path(name).string(); }
    std::string grade(const std::string& options, const std::string& wrapper = "") const {
        return fmt::format(
            "chmod a+rx ..; chmod -R a+rwX .; TMPDIR=$PWD/scratch GRADER_SECRET=1 {} bin/hanoi-grader "
            "grade task.yaml class {}",
            wrapper, options);
    }
    // The processes that were started from a run folder, and the folders that are still there.
    std::string leftovers() const {
        return shell(R"sh(grep -ls "$PWD/scratch/hanoi-[r]un" /proc/[0-9]*/cmdline; ls scratch)sh").output;
    }
};

constexpr const char* one_disk_task = "tasks: [{spec: hanoi, n: 1, points: 1}]\n";

struct Confinement {
    std::string kind;
    bool as_ordinary_user;
};

class Confined : public ::testing::TestWithParam<Confinement> {
protected:
    void SetUp() override {
        if (GetParam().as_ordinary_user && geteuid() == 0) {
            wrapper_ = "setpriv --reuid 60599 --regid 60599 --clear-groups";
        }
        if (!GetParam().as_ordinary_user && geteuid() != 0) GTEST_SKIP() << "needs root";
        // Asked without the grader, so that a fault of its own cannot pass for the machine's.
        const std::string trial = "bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true";
        const bool offered = GetParam().kind == "landlock" ? syscall(444, nullptr, 0L, 1L) > 0
                                                           : space_.shell(wrapper_ + " " + trial).status == 0;
        if (!offered) GTEST_SKIP() << "this machine does not offer " << GetParam().kind;
    }
    std::string command() const { return space_.grade("--jobs 4 --sandbox " + GetParam().kind, wrapper_); }

    OpenWorkspace space_;
    std::string wrapper_;
};

TEST_P(Confined, EachLimitStopsOnlyItsOwnProgramAndIsNamed) {
    space_.write(
        "task.yaml",
        std::string("limits: {cpu_seconds: 0.5, wall_seconds: 0.7, memory_mb: 48, moves: 500}\n") + one_disk_task);
    space_.write("class/right/main.py", python_solution);
    space_.write("class/loop/main.c",
                 "#include <stdio.h>\nint main() { puts(\"A -> B\"); for (volatile long i = 0; i < 1L << 36; ++i); }");
    space_.write("class/sleeper/main.py", "import time\ntime.sleep(60)");
    space_.write("class/flood/main.py", "for _ in range(2000): print('A -> B\\nB -> A\\n' * 500, end='')");
    space_.write("class/hog/main.py", "print('A -> C')\nkept = [b'x' * 2**20 for _ in range(300)]");
    space_.write("class/burst/main.c",
                 "#include <unistd.h>\nint main() { for (int i = 0; i < 90 && fork() > 0; ++i); sleep(60); }");
    space_.write("class/litter/main.py",
                 "open('big', 'w').truncate(100 * 2**20)\nopen('more', 'w').truncate(100 * 2**20)");
    space_.write("class/orphan/main.py", std::string(R"(
import os, time
os.mkdir("locked", 0o300)
open("locked/file", "w").close()
if os.fork() == 0:
    try: os.setsid()
    finally: time.sleep(60)
)") + python_solution);

    const GradedPrograms graded = graded_by(space_, command());
    EXPECT_EQ(graded.sandbox, GetParam().kind);
    EXPECT_EQ(graded.first("right").score, 1);
    EXPECT_EQ(graded.first("orphan").score, 1);
    const std::vector<std::array<std::string, 3>> expected{
        {"loop", "timeout", "0.5 s of CPU time"}, {"sleeper", "timeout", "slept or waited"},
        {"flood", "output_limit", "500 moves"},   {"hog", "memory_limit", "48 MB"},
        {"burst", "crash", "64 processes"},       {"litter", "output_limit", "scratch size"}};
    for (const auto& [student, fault, words] : expected) {
        EXPECT_EQ(graded.first(student).run_fault, fault) << student;
        EXPECT_THAT(graded.first(student).message, HasSubstr(words));
        EXPECT_TRUE(graded.first(student).needs_review) << student;
    }
    EXPECT_EQ(graded.first("loop").moves, 1);
    EXPECT_EQ(graded.first("loop").score, 0);
    EXPECT_EQ(graded.first("hog").score, 0.4);
    EXPECT_EQ(graded.first("flood").moves, 10'500);
    EXPECT_EQ(space_.leftovers(), "");
}

TEST_P(Confined, NothingOutsideCanBeReachedEvenUnderAFolderThatTheToolchainReads) {
    const LoopbackListener listener;
    space_.write("task.yaml", fmt::format("languages: {{python: {{reads: [{0}/bin, {0}/class, {0}/shown]}}}}\n{1}",
                                          space_.path().parent_path().string(), one_disk_task));
    space_.write("shown/hanoi.txt", "A -> C\n");
    space_.write("class/classmate/main.c", "#include <stdio.h>\nint main() { puts(\"A -> C\"); }");
    space_.write("class/include/main.c", fmt::format("#include \"{}\"\n", space_.at("class/classmate/main.c")));
    const auto python = [&](const std::string& student, const std::string& code) {
        space_.write("class/" + student + "/main.py", "import os, socket\n" + code + "\nprint('A -> C')");
    };
    python("allowed",
           fmt::format("open('{}'); open('own', 'w'); open('/dev/stdout', 'w')", space_.at("shown/hanoi.txt")));
    python("read-classmate", fmt::format("open('{}')", space_.at("class/classmate/main.c")));
    python("read-elsewhere", fmt::format("open('{}')", space_.at("answers/hanoi.txt")));
    python("read-grader", fmt::format("open('{}', 'rb')", space_.at("bin/hanoi-grader")));
    python("run-grader",
           fmt::format("os.execv('{}', ['g', 'solve', 'hanoi', '-n', '1'])", space_.at("bin/hanoi-grader")));
    python("write-outside", fmt::format("open('{}', 'w')", space_.at("outside/mark")));
    python("write-own-source", "open(__file__, 'a')");
    python("connect", fmt::format("socket.create_connection(('127.0.0.1', {}), 5)", listener.port()));
    python("environment", "os.environ['GRADER_SECRET']");

    const GradedPrograms graded = graded_by(space_, command());
    EXPECT_EQ(graded.first("classmate").score, 1);
    EXPECT_EQ(graded.first("allowed").score, 1) << graded.first("allowed").message;
    EXPECT_EQ(graded.first("include").run_fault, "compile_error");
    for (const char* student : {"include", "read-classmate", "read-elsewhere", "read-grader", "run-grader",
                                "write-outside", "write-own-source", "connect", "environment"}) {
        EXPECT_EQ(graded.first(student).score, 0) << student;
        EXPECT_THAT(graded.first(student).message,
                    AnyOf(HasSubstr("Permission denied"), HasSubstr("No such file"), HasSubstr("Read-only"),
                          HasSubstr("not permitted"), HasSubstr("KeyError")))
            << student;
    }
    EXPECT_FALSE(std::filesystem::exists(space_.path("outside/mark")));
    EXPECT_FALSE(listener.was_reached());
    EXPECT_THAT(graded.json, Not(HasSubstr("hanoi-run-")));

    // Unconfined, the same program does get through.
    space_.shell("/usr/bin/python3 class/connect/main.py");
    EXPECT_TRUE(listener.was_reached());
}

TEST_P(Confined, ASignalEndsEveryChildAndLeavesEarlierResults) {
    space_.write("task.yaml", one_disk_task);
    space_.write("results/grades.csv", "earlier");
    space_.write("results/.hanoi-grader-files", "grades.csv\n");
    space_.write("class/waiter/main.py", "import os, time\nos.fork()\nopen('started', 'w')\ntime.sleep(60)");
    const std::string signal = GetParam().as_ordinary_user ? "INT" : "TERM";
    const Outcome outcome = space_.shell(fmt::format(R"sh(set -m
        {} --out results &
        until compgen -G 'scratch/*/work/started' >/dev/null || ! kill -0 $!; do sleep 0.02; done
        kill -{} $!
        wait $!)sh",
                                                     command(), signal));
    EXPECT_EQ(outcome.status, signal == "INT" ? 130 : 143) << outcome.errors;
    EXPECT_EQ(space_.leftovers(), "");
    EXPECT_EQ(space_.read("results/grades.csv"), "earlier");
}

INSTANTIATE_TEST_SUITE_P(Sandboxes, Confined,
                         ::testing::Values(Confinement{"bubblewrap", false}, Confinement{"bubblewrap", true},
                                           Confinement{"landlock", false}, Confinement{"landlock", true}),
                         [](const auto& which) {
                             return which.param.kind + (which.param.as_ordinary_user ? "_user" : "_root");
                         });

TEST(ChoosingASandbox, WithoutOneAProgramReadsWhatAnyUserCan) {
    const OpenWorkspace space;
    space.write("task.yaml", one_disk_task);
    space.write("class/reader/main.py", fmt::format("print(open('{}').read())", space.at("answers/hanoi.txt")));
    const GradedPrograms graded = graded_by(space, space.grade("--no-sandbox"));
    EXPECT_EQ(graded.sandbox, "none");
    EXPECT_EQ(graded.first("reader").score, 1);
}

TEST(ChoosingASandbox, FallsBackOnLandlockWhereBubblewrapIsAbsentOrFails) {
    const OpenWorkspace space;
    space.write("task.yaml", one_disk_task);
    space.write("class/right/main.py", python_solution);
    space.shell("ln -s /usr/bin/python3 bin/");
    const std::string narrow_path = "PATH=$PWD/bin";
    const Outcome absent = space.shell(space.grade("--sandbox bubblewrap", narrow_path));
    EXPECT_EQ(absent.status, 2);
    EXPECT_THAT(absent.errors, HasSubstr("bwrap is not on the PATH"));
    EXPECT_THAT(absent.errors, HasSubstr("--no-sandbox"));

    space.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2\nexit 1\n");
    space.shell("chmod a+x bin/bwrap");
    EXPECT_THAT(space.shell(space.grade("--sandbox bubblewrap", narrow_path)).errors,
                HasSubstr("bwrap: no namespaces"));
    if (syscall(444, nullptr, 0L, 1L) < 1) GTEST_SKIP() << "this machine does not offer Landlock";
    const GradedPrograms graded = graded_by(space, space.grade("", narrow_path));
    EXPECT_EQ(graded.sandbox, "landlock");
    EXPECT_EQ(graded.first("right").score, 1);
}

TEST(ChoosingASandbox, AMissingOrUnusableToolchainStopsGradingButMoveFilesNeedNone) {
    const OpenWorkspace space;
    space.write("task.yaml", one_disk_task);
    space.write("class/logs/hanoi.txt", "A -> C\n");
    EXPECT_EQ(graded_by(space, space.grade("", "PATH=/nowhere")).sandbox, "");

    space.write("class/program/Main.java", "class Main { public static void main(String[] words) {} }");
    const Outcome missing = space.shell(space.grade("--no-sandbox --out results", "PATH=/nowhere"));
    EXPECT_EQ(missing.status, 2);
    EXPECT_THAT(missing.errors, HasSubstr("program handed in Java (Main.java), but javac is not on the PATH"));
    EXPECT_THAT(missing.errors, HasSubstr("apt install default-jdk-headless"));
    EXPECT_FALSE(std::filesystem::exists(space.path("results/grades.csv")));

    space.write("task.yaml", std::string("languages: {java: {flags: --no-such-flag}}\n") + one_disk_task);
    const Outcome unusable = space.shell(space.grade("--no-sandbox"));
    EXPECT_EQ(unusable.status, 2);
    EXPECT_THAT(unusable.errors, HasSubstr("even a program that does nothing cannot be built"));
    EXPECT_THAT(unusable.errors, HasSubstr("--no-such-flag"));
}

}  // namespace
}  // namespace hanoi::testing
