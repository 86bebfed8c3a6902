#include "grader/runner/keeper.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "grader/runner/landlock.hpp"
#include "grader/support/support.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

constexpr int failure_descriptor = 5;
constexpr int socket_descriptor = 6;
using KeptDescriptors = std::array<int, 7>;  // what is to become descriptor 0, 1, ...

// Parent and child are one program, so the pointer holds in both.
struct StartFailure {
    const char* step;
    int error;
};

void require_step(bool done, const char* step) {
    if (done) return;
    const StartFailure failure{step, errno};
    [[maybe_unused]] const ssize_t written = write(failure_descriptor, &failure, sizeof failure);
    _exit(127);
}

// Closes all others too: they may be the pipes of another thread's run, which would then never end.
void arrange_descriptors(KeptDescriptors kept) {
    const int count = static_cast<int>(kept.size());
    for (int& number : kept) number = fcntl(number, F_DUPFD, count);
    for (int place = 0; place < count; ++place) {
        if (dup2(kept[place], place) < 0) _exit(127);
    }
    constexpr long close_range_call = 436;
    if (syscall(close_range_call, count, ~0U, 0) == 0) return;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    for (rlim_t number = count; number < std::min<rlim_t>(files.rlim_cur, 1U << 16U); ++number) {
        close(static_cast<int>(number));
    }
}

void apply_resource_limits(const Launch& launch) {
    for (const ResourceLimit& wanted : launch.resource_limits) {
        rlimit limit{};
        getrlimit(wanted.resource, &limit);
        limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, wanted.value);
        require_step(setrlimit(wanted.resource, &limit) == 0, "set the limits of");
    }
    // If the machine runs out of memory before the watch sees it, the kernel ends this program and no other.
    const Descriptor preference(open("/proc/self/oom_score_adj", O_WRONLY));
    [[maybe_unused]] const ssize_t written = write(preference.get(), "1000", 4);
}

// The C library's own versions would signal threads that the fork did not copy.
bool become_user(uid_t user) {
    return syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setresgid, user, user, user) == 0 &&
           syscall(SYS_setresuid, user, user, user) == 0;
}

void confine_self(Launch& launch) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    require_step(syscall(SYS_capset, &header, none.data()) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0,
                 "drop the privileges of");
    if (launch.policy) require_step(enforce_landlock_ruleset(policy_descriptor), "apply Landlock to");
    close(policy_descriptor);
    close(status_descriptor);
    if (launch.filter.empty()) return;
    for (sock_filter& instruction : launch.filter) {
        if (instruction.k == own_process_placeholder) instruction.k = static_cast<std::uint32_t>(getpid());
    }
    const sock_fprog program{static_cast<unsigned short>(launch.filter.size()), launch.filter.data()};
    require_step(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program, 0, 0) == 0, "apply seccomp to");
}

[[noreturn]] void become_command(Launch& launch, char* const* words, char* const* environment) {
    close(socket_descriptor);
    fcntl(failure_descriptor, F_SETFD, FD_CLOEXEC);
    require_step(setpgid(0, 0) == 0, "make a process group for");
    umask(S_IRWXG | S_IRWXO);
    apply_resource_limits(launch);
    if (launch.user) require_step(become_user(*launch.user), "change the user for");
    // After the change of user, which clears it.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    require_step(chdir(launch.folder.c_str()) == 0, "enter the scratch folder of");
    if (!launch.through_bubblewrap) confine_self(launch);
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    sigset_t no_signals;
    sigemptyset(&no_signals);
    sigprocmask(SIG_SETMASK, &no_signals, nullptr);
    execve(words[0], words, environment);
    require_step(false, "start");
    _exit(127);
}

// Reaps the orphans that have ended. The command itself stays a zombie, so that its group's id cannot be used again.
bool command_has_ended(pid_t command) {
    while (true) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == command) return true;
        if (ended.si_pid == 0) return false;
        waitpid(ended.si_pid, nullptr, 0);
    }
}

void take_child_signal(int signals) {
    signalfd_siginfo taken{};
    [[maybe_unused]] const ssize_t count = read(signals, &taken, sizeof taken);
}

KeeperReport end_and_reap(pid_t command, int signals) {
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
    KeeperReport report;
    waitpid(command, &report.wait_status, 0);
    // Without seccomp a process can have left the group, so this wait has an end.
    constexpr int patience_milliseconds = 5000;
    for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        pollfd wait{signals, POLLIN, 0};
        if (reaped == 0 && poll(&wait, 1, patience_milliseconds) == 0) break;
        take_child_signal(signals);
    }
    rusage own{};
    rusage children{};
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    for (const timeval& time : {children.ru_utime, children.ru_stime}) {
        report.cpu_seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    // Until exec the command was as large as the grader, and the kernel remembers that.
    constexpr long margin_kibibytes = 8192;
    if (children.ru_maxrss > own.ru_maxrss + margin_kibibytes) report.peak_bytes = children.ru_maxrss * 1024;
    return report;
}

[[noreturn]] void keep(Launch& launch, char* const* words, char* const* environment) {
    sigset_t blocked;
    sigfillset(&blocked);
    sigprocmask(SIG_SETMASK, &blocked, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_NAME, "hanoi-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    const int signals = signalfd(-1, &blocked, SFD_CLOEXEC | SFD_NONBLOCK);
    require_step(signals >= 0 && setsid() >= 0, "make a session for");
    const pid_t command = fork();
    require_step(command >= 0, "make a process for");
    if (command == 0) become_command(launch, words, environment);
    for (int number = 0; number < socket_descriptor; ++number) close(number);

    std::array<pollfd, 2> waits{{{socket_descriptor, POLLIN, 0}, {signals, POLLIN, 0}}};
    while (waits[0].revents == 0 && !command_has_ended(command)) {
        poll(waits.data(), waits.size(), -1);
        take_child_signal(signals);
    }
    const KeeperReport report = end_and_reap(command, signals);
    send(socket_descriptor, &report, sizeof report, MSG_NOSIGNAL);
    _exit(0);
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

}  // namespace

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("make", "a pipe");
    // A program that runs as another user may open it anew, as /dev/stdout.
    fchmod(ends[1], 0666);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Keeper start_keeper(Launch launch) {
    const std::vector<char*> words = pointers_to(launch.words);
    const std::vector<char*> environment = pointers_to(launch.environment);
    std::array<int, 2> sockets{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0)
        throw system_failure("make", "a socket");
    Keeper keeper{.socket = Descriptor(sockets[0])};
    const Descriptor far_socket(sockets[1]);
    Pipe failures = make_pipe();

    keeper.id = fork();
    if (keeper.id < 0) throw system_failure("make a process for", launch.words[0]);
    if (keeper.id == 0) {
        arrange_descriptors({launch.input.get(), launch.output.get(), launch.errors.get(),
                             (launch.policy ? launch.policy : launch.input).get(), launch.status.get(),
                             failures.write_end.get(), far_socket.get()});
        keep(launch, words.data(), environment.data());
    }
    failures.write_end.close();
    StartFailure failure{};
    if (TEMP_FAILURE_RETRY(read(failures.read_end.get(), &failure, sizeof failure)) == sizeof failure) {
        errno = failure.error;
        keeper.failure = system_failure(failure.step, launch.words[0]).what();
    }
    return keeper;
}

}  // namespace hanoi
