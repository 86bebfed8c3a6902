// The processes of one run:
//
//   grader - keeper - command - its children           under Landlock, or without a sandbox
//   grader - keeper - bwrap - its init - command ...   under bubblewrap
//
// The keeper is a fork of the grader that leads a new session; all below it are one process group, which they cannot
// leave. When the first of them ends, or the grader shuts the socket between them (or dies), the keeper kills the
// group, reaps it, and sends a KeeperReport. The grader has threads, so after the fork nothing allocates or locks.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "grader/runner/system_call_filter.hpp"
#include "grader/system/file_source.hpp"

namespace hanoi {

// Where bwrap finds these two of a Launch's files.
constexpr int policy_descriptor = 3;
constexpr int status_descriptor = 4;

struct ResourceLimit {
    int resource;
    rlim_t value;
};

struct Launch {
    std::vector<std::string> words;  // the first is the program's absolute path
    std::vector<std::string> environment;
    std::string folder;
    std::optional<uid_t> user;
    std::vector<ResourceLimit> resource_limits;

    bool through_bubblewrap = false;
    Descriptor policy;        // the filter for bwrap to load; without bwrap, a Landlock ruleset if there is one
    SystemCallFilter filter;  // to load before exec

    Descriptor input;
    Descriptor output;
    Descriptor errors;
    Descriptor status;  // bwrap's account of the run
};

struct KeeperReport {
    int wait_status = 0;
    double cpu_seconds = 0;
    std::uint64_t peak_bytes = 0;  // of the largest process; 0 where that cannot be told
};

struct Keeper {
    pid_t id = 0;  // also the session's
    Descriptor socket;
    std::string failure;  // why the command did not start; empty if it did
};

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;
};

Pipe make_pipe();

// Returns once the command has started or failed to. The caller must wait for the keeper. Throws InputError.
Keeper start_keeper(Launch launch);

}  // namespace hanoi
