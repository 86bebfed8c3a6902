#include "grader/judge/casebook.hpp"

#include <gtest/gtest.h>

#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

Casebook book_of(const std::string& spec, LogOptions options) {
    return {std::make_shared<Spec>(load_spec(spec)), std::move(options), {}, {}, machine()};
}

// A solution for n disks with two needless moves.
std::string roundabout_log(int n, Rod to = 2) {
    return log_of(moves_from("AB BA")) + log_of(classic_moves(n, 0, to));
}

TEST(Casebook, MeasuresToTheNearestTarget) {
    const Position nearly_on_b{{}, {{3}, {2}}, {{1}}};
    EXPECT_TRUE(book_of("hanoi", {}).at(3).distance(nearly_on_b).moves == 6);
    EXPECT_TRUE(book_of("hanoi", {.any_target = true}).at(3).distance(nearly_on_b).moves == 1);
}

TEST(Casebook, TakesTheInstructorsLengthForEachSize) {
    const Workspace folder;
    folder.write("mine_2.txt", roundabout_log(2));
    folder.write("mine_3.txt", log_of(classic_moves(3)));
    const Casebook book = book_of("hanoi", {.reference = folder.path("mine_{n}.txt")});
    EXPECT_TRUE(book.at(2).reference_moves == 5 && !book.at(2).reference_proven);
    EXPECT_TRUE(book.at(3).reference_moves == 7 && book.at(3).reference_proven);
}

TEST(Casebook, FindsEachSizeInOneFile) {
    const Workspace folder;
    folder.write("headers.txt", "for 2 disks\n" + roundabout_log(2) + "for 3 disks\n" + roundabout_log(3));
    folder.write("totals.txt", roundabout_log(2) + "Total moves: 5\n" + roundabout_log(3) + "Total moves: 9\n");
    for (const char* file : {"headers.txt", "totals.txt"}) {
        const Casebook book = book_of("hanoi", {.reference = folder.path(file)});
        EXPECT_TRUE(book.at(2).reference_moves == 5) << file;
        EXPECT_TRUE(book.at(3).reference_moves == 9) << file;
        EXPECT_NE(error_from([&] { book.at(4); }), "") << file;
    }
}

TEST(Casebook, ReadsTheInstructorInTheStudentsNamesOrTheSpecs) {
    const Workspace folder;
    for (const Rod to : {1, 2}) {
        folder.write("mine.txt", roundabout_log(3, to));
        const Casebook book = book_of("hanoi", {.rods = {"A", "C", "B"}, .reference = folder.path("mine.txt")});
        EXPECT_TRUE(book.at(3).reference_moves == 9);
    }
}

TEST(Casebook, RefusesAReferenceThatIsNoSolutionEveryTime) {
    const Workspace folder;
    const std::string path = folder.path("mine.txt");
    folder.write("mine.txt", log_of(moves_from("AC AC")));
    const Casebook book = book_of("hanoi", {.reference = path});
    const std::string refusal =
        InputError(
            path, 2,
            "the reference does not solve hanoi for n = 2: disk 2 cannot go on disk 1, which is smaller, on rod C")
            .what();
    EXPECT_EQ(error_from([&] { book.at(2); }), refusal);
    EXPECT_EQ(error_from([&] { book.at(2); }), refusal);
}

}  // namespace
}  // namespace hanoi::testing
