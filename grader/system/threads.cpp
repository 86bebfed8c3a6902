#include "grader/system/threads.hpp"

#include <sched.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "grader/system/files.hpp"

namespace hanoi {

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores)) : 1;
}

Host machine() {
    static const Threads threads;
    return {&disk(), &threads};
}

void Threads::yield() const {
    std::this_thread::yield();
}

void Threads::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::mutex failure_lock;
    const auto take_work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) work(index);
        } catch (...) {
            next = count;
            const std::scoped_lock lock(failure_lock);
            if (!failure) failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t started = 1; started < jobs_ && started < count; ++started) threads.emplace_back(take_work);
        take_work();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace hanoi
