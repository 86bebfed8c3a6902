// Which of a file's functions call which. A call is matched by its name, and among overloads by its number of
// arguments.
#pragma once

#include <bitset>

#include "grader/source/outline.hpp"
#include "grader/spec/call.hpp"

namespace hanoi {

constexpr Limit followed_functions_limit{"functions followed", 512, "functions"};

// Functions are named by their index in the outline, which must outlive the graph. Those past the limit call nothing.
class CallGraph {
public:
    explicit CallGraph(const Outline& outline);

    const std::vector<std::size_t>& targets(std::size_t call) const { return targets_[call]; }
    // By one call or more.
    bool reaches(std::size_t caller, std::size_t called) const;
    bool is_recursive(std::size_t function) const { return reaches(function, function); }
    bool leads_to(std::size_t call, std::size_t function) const;
    // The calls that are made while the function runs.
    std::vector<const SourceCall*> calls_under(std::size_t function) const;

private:
    const Outline& outline_;
    std::vector<std::vector<std::size_t>> targets_;
    std::vector<std::bitset<followed_functions_limit.value>> reached_;
};

// Those that a call gives a value, so not Python's `self`.
std::vector<SourceParameter> given_parameters(const Outline& outline, const SourceFunction& function);
// What `call` gives each of the parameters; a null node for one that it leaves out.
std::vector<SyntaxNode> bound_arguments(const std::vector<SourceParameter>& parameters, const SourceCall& call);

// The function that `call` names and can be given its arguments. A plain function comes before a method.
std::optional<std::size_t> find_function(const Outline& outline, const FunctionCall& call);

// The names of the lists to which the function adds, directly or through others.
std::vector<std::string> lists_added_to(const Outline& outline, std::size_t function);

// The name with which an expression ends: `moves` for `self.moves`. Empty where it ends otherwise.
std::string_view last_name_in(std::string_view expression);

}  // namespace hanoi
