#include "grader/marks/same_work.hpp"

#include <algorithm>
#include <functional>

namespace hanoi {
namespace {

// A function that many students have is the starter's, or a textbook's: more than half of those who handed in a
// program, or more than 20. Three are never many.
bool are_many(std::size_t holders, std::size_t programmers) {
    return holders > std::clamp<std::size_t>(programmers / 2, 3, 20);
}

struct Holders {
    std::set<std::string_view> all;
    std::map<std::string, const FunctionPrint*> using_it;  // by id
};

}  // namespace

std::vector<SameWork> find_same_work(const std::vector<StudentResult>& students) {
    std::map<std::uint64_t, Holders> by_print;
    std::size_t programmers = 0;
    for (const StudentResult& student : students) {
        programmers += student.sources.empty() ? 0 : 1;
        for (const FunctionPrint& function : student.functions) {
            Holders& holders = by_print[function.print];
            holders.all.insert(student.id);
            if (function.takes_part) holders.using_it.try_emplace(student.id, &function);
        }
    }
    std::map<std::vector<std::string>, SameWork> by_students;
    for (const StudentResult& student : students) {
        for (const FunctionPrint& function : student.functions) {
            const Holders& holders = by_print[function.print];
            if (holders.using_it.size() < 2 || holders.using_it.begin()->second != &function) continue;
            if (are_many(holders.all.size(), programmers)) continue;
            std::vector<std::string> ids;
            std::vector<FunctionPrint> copies;
            for (const auto& [id, copy] : holders.using_it) {
                ids.push_back(id);
                copies.push_back(*copy);
            }
            SameWork& same = by_students.try_emplace(ids, SameWork{ids}).first->second;
            same.functions.push_back(function.name);
            same.copies.push_back(std::move(copies));
        }
    }
    std::vector<SameWork> found;
    found.reserve(by_students.size());
    for (auto& [ids, same] : by_students) found.push_back(std::move(same));
    std::ranges::stable_sort(found, std::greater{}, [](const SameWork& same) { return same.functions.size(); });
    return found;
}

}  // namespace hanoi
