// What a PDDL problem states, whatever its domain. Names are in lower case, as PDDL ignores case.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hanoi {

struct PddlFact {
    std::string predicate;
    std::vector<std::string> arguments;
    std::uint64_t line = 1;
    bool plain = true;  // false for a formula, such as (or ...) or (not ...), whose arguments are left out
};

struct PddlObject {
    std::string name;
    std::string type;  // empty where none is given
};

struct PddlFacts {
    std::string problem;
    std::string domain;
    std::vector<PddlObject> objects;
    std::vector<PddlFact> start;
    std::vector<PddlFact> goal;
    std::uint64_t start_line = 1;
    std::uint64_t goal_line = 1;
};

// Throws InputError, also for a domain's file.
PddlFacts parse_pddl_facts(std::string_view text, const std::string& file);

}  // namespace hanoi
