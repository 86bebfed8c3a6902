#include "grader/runner/system_call_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"
#include "grader/system/file_source.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

constexpr std::string_view refused_calls =
    // The network; io_uring can open sockets too.
    "socket connect bind io_uring_setup "
    // Leaving the process group, by which all of a run's processes are found and ended.
    "setsid setpgid "
    // Reaching other processes.
    "ptrace process_vm_readv process_vm_writev process_madvise pidfd_open pidfd_getfd pidfd_send_signal kcmp tkill "
    "setpriority ioprio_set sched_setaffinity sched_setscheduler sched_setparam sched_setattr migrate_pages move_pages "
    // Memory and disk that no process is charged for, or that outlives the run.
    "memfd_create memfd_secret shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semtimedop semctl "
    "mq_open mq_unlink add_key request_key keyctl "
    // What Landlock leaves open on files that it otherwise hides.
    "truncate truncate64 chown lchown fchown fchownat chown32 lchown32 fchown32 setxattr lsetxattr fsetxattr "
    "removexattr lremovexattr fremovexattr inotify_add_watch fanotify_init open_by_handle_at "
    // Parts of the kernel that no exercise needs.
    "unshare setns mount umount2 pivot_root chroot open_tree move_mount fsopen fspick mount_setattr bpf "
    "perf_event_open userfaultfd syslog";

// Landlock does not cover these either, but toolchains give up if they fail, so they report success and do nothing.
constexpr std::string_view ignored_calls = "chmod fchmod fchmodat utime utimes futimesat utimensat utimensat_time64";

// The C library falls back on older calls. A filter cannot see the flags of clone3; fallocate fills a disk at once.
constexpr std::string_view absent_calls = "clone3 fallocate";

// Calls newer than this filter, such as fchmodat2. From 424 up, the numbers are the same on all common processors.
constexpr int first_unknown_call = 451;
constexpr int last_unknown_call = 511;

class FilterRules {
public:
    void answer(std::string_view names, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
        for (const std::string_view name : split(names, ' ')) {
            const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
            if (number != __NR_SCMP_ERROR) answer(number, error, conditions);
        }
    }
    void answer(int number, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
        errno = -seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), number,
                                        static_cast<unsigned>(conditions.size()), conditions.data());
        if (errno != 0) throw system_failure("filter system call", std::to_string(number));
    }

    SystemCallFilter compiled() const {
        const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
        if (!file || seccomp_export_bpf(context_.get(), file.get()) != 0) throw system_failure("make", "the filter");
        const auto bytes = static_cast<std::size_t>(lseek(file.get(), 0, SEEK_END));
        SystemCallFilter filter(bytes / sizeof(sock_filter));
        if (pread(file.get(), filter.data(), bytes, 0) < 0) throw system_failure("read", "the filter");
        return filter;
    }

private:
    // A call in another processor's convention, such as x32, ends the thread: that is libseccomp's default.
    std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

scmp_arg_cmp argument_is(unsigned index, std::uint64_t value, std::uint64_t mask = UINT32_MAX) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp argument_is_not(unsigned index, std::uint64_t value) {
    return {index, SCMP_CMP_NE, value, 0};
}

}  // namespace

SystemCallFilter make_system_call_filter(bool own_signals_only) {
    // A kernel with filters gets as far as the missing address.
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr, 0, 0) == 0 || errno != EFAULT) return {};
    FilterRules rules;
    rules.answer(refused_calls, EPERM);
    rules.answer(ignored_calls, 0);
    rules.answer(absent_calls, ENOSYS);
    for (int number = first_unknown_call; number <= last_unknown_call; ++number) rules.answer(number, ENOSYS);
    rules.answer("clone", EPERM, {argument_is(0, CLONE_NEWUSER, CLONE_NEWUSER)});
    rules.answer("prlimit64", EPERM, {argument_is_not(0, 0)});
    // One of a pair of datagram sockets can still send to any named socket.
    for (const int type : {SOCK_DGRAM, SOCK_RAW}) rules.answer("socketpair", EPERM, {argument_is(1, type, 0xF)});
    // A file's owner is sent signals.
    for (const int request : {F_SETOWN, F_SETOWN_EX}) rules.answer("fcntl fcntl64", EPERM, {argument_is(1, request)});
    for (const int request : {FIOSETOWN, SIOCSPGRP, TIOCSTI}) rules.answer("ioctl", EPERM, {argument_is(1, request)});
    if (own_signals_only) {
        rules.answer("kill tgkill rt_sigqueueinfo rt_tgsigqueueinfo", EPERM,
                     {argument_is_not(0, own_process_placeholder)});
    }
    return rules.compiled();
}

}  // namespace hanoi
