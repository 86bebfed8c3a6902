#pragma once

#include "grader/support/host.hpp"

namespace hanoi {

// The cores that this process may use.
unsigned usable_cores();

class Threads final : public Workers {
public:
    explicit Threads(unsigned jobs = usable_cores()) : jobs_(jobs) {}
    unsigned count() const override { return jobs_; }
    void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const override;
    void yield() const override;

private:
    unsigned jobs_;
};

// The machine's files, and all its cores.
Host machine();

}  // namespace hanoi
