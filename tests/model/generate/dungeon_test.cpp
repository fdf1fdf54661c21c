#include "editor/model/generate/dungeon.h"

#include "editor/model/things.h"
#include "tests/model/generate/walking.h"

#include <gmock/gmock.h>
#include <set>

namespace phasewright::model {
namespace {

using testing::all_can_be_walked_to;
using testing::as_picture;
using testing::cells_holding;
using ::testing::HasSubstr;
using testing::Rows;
using testing::rows_of;

void expect_sound_floor(const Rows& rows, const DungeonOptions& options, int floor) {
    SCOPED_TRACE(as_picture(rows));
    const bool is_first = floor == 0;
    const bool is_last = floor == options.floors - 1;
    EXPECT_TRUE(all_can_be_walked_to(rows));
    EXPECT_EQ(cells_holding(rows, "@").size(), is_first ? 1 : 0);
    EXPECT_EQ(cells_holding(rows, "<").size(), is_first ? 0 : options.stairs_up);
    EXPECT_EQ(cells_holding(rows, ">").size(), is_last ? 0 : options.stairs_down);
    EXPECT_EQ(cells_holding(rows, "E").size(), is_last ? 1 : 0);
    const std::vector<Cell> open = cells_holding(rows, ".@E<>$^");
    EXPECT_GE(open.size() * 5, options.inside().size.area());
    EXPECT_TRUE(std::ranges::all_of(open, [&](Cell at) { return options.inside().contains(at); }));
}

class EachDungeonKind : public ::testing::TestWithParam<DungeonKind> {};

TEST_P(EachDungeonKind, KeepsItsPromisesAtEverySizeFromTheLeast) {
    const std::vector<CellSize> insides{{3, 3},  {4, 3},  {3, 5},   {4, 4},  {6, 5},
                                        {3, 40}, {60, 4}, {18, 13}, {39, 24}};
    for (const CellSize inside : insides) {
        for (int seed = 0; seed < 9; ++seed) {
            const int border = seed % 3;
            const DungeonOptions options{
                .kind = GetParam(),
                .size = {inside.width + 2 * border, inside.height + 2 * border},
                .border = border,
                .seed = static_cast<std::uint64_t>(seed)};
            const Result<Project> project = generate_project(options);
            ASSERT_TRUE(project) << project.error().message;
            for (int floor = 0; floor < options.floors; ++floor) {
                expect_sound_floor(rows_of(*project, floor), options, floor);
            }
        }
    }
}

TEST_P(EachDungeonKind, HasTheCountsAskedFor) {
    const DungeonOptions options{
        .kind = GetParam(), .stairs_down = 3, .stairs_up = 2, .items = 17, .traps = 9};
    const Rows rows = rows_of(generate_project(options).value(), 1);
    expect_sound_floor(rows, options, 1);
    EXPECT_EQ(cells_holding(rows, "$").size(), 17);
    EXPECT_EQ(cells_holding(rows, "^").size(), 9);
}

TEST_P(EachDungeonKind, MakesEachFloorDifferent) {
    const Project project =
        generate_project({.kind = GetParam(), .floors = 20, .size = {6, 6}}).value();
    std::set<Rows> floors;
    for (int floor = 0; floor < project.phase_count(); ++floor) {
        floors.insert(rows_of(project, floor));
    }
    EXPECT_EQ(floors.size(), 20);
}

TEST_P(EachDungeonKind, JoinsASelectionToItsThingsAndToWhatLiesAround) {
    const Rows before{"################", "#@.############.", "#..#######*####.",
                      "#..############.", "#..############.", "#..############.",
                      "#..############.", "################"};
    const CellRect area{{3, 1}, {12, 6}};
    Project project = testing::project_of(before);
    ASSERT_TRUE(generate_into_selection(project, 0, Selection(area), {.kind = GetParam()}));
    const Rows after = rows_of(project);
    EXPECT_TRUE(all_can_be_walked_to(after)) << as_picture(after);
    EXPECT_EQ(after[2][10], '*');
    for (const Cell cell : Selection(CellRect{{}, {16, 8}}).without(Selection(area)).cells()) {
        EXPECT_EQ(after[cell.y][cell.x], before[cell.y][cell.x]);
    }
}

INSTANTIATE_TEST_SUITE_P(Dungeon, EachDungeonKind,
                         ::testing::Values(DungeonKind::caves, DungeonKind::rooms,
                                           DungeonKind::maze),
                         [](const auto& kind) { return std::string(word_for(kind.param)); });

TEST(Dungeon, BothStairsDownLeadToTheStairsUpWhichLeadBackToTheFirst) {
    const Project project = generate_project({.floors = 2}).value();
    const std::vector<Cell> down = cells_holding(rows_of(project, 0), ">");
    const Cell up = cells_holding(rows_of(project, 1), "<").at(0);
    Links links(project);
    for (const Cell stairs : down) {
        EXPECT_EQ(links.destination(0, *thing_at(project, project.phase(0), stairs)),
                  (Destination{1, up}));
    }
    EXPECT_EQ(links.destination(1, *thing_at(project, project.phase(1), up)),
              (Destination{0, down.at(0)}));
}

TEST(Dungeon, ASizeTooSmallForItsBorderGivesTheLeastSize) {
    const Result<Project> project = generate_project({.size = {8, 20}, .border = 3});
    ASSERT_FALSE(project);
    EXPECT_THAT(project.error().message, HasSubstr("9x9"));
}

TEST(Dungeon, RefusesWhatIsPastTheLimitsBeforeAnyWork) {
    EXPECT_FALSE(generate_project({.floors = 0}));
    EXPECT_FALSE(generate_project({.floors = 10'001}));
    EXPECT_FALSE(generate_project({.size = {900'000, 20}}));
    EXPECT_FALSE(generate_project({.floors = 10'000, .size = {8192, 8192}}));
    EXPECT_FALSE(generate_project({.border = 2'000'000'000}));
}

TEST(Dungeon, AppendedFloorsTakeOverTheExit) {
    Project project = testing::project_of({"@....", ".....", "....E"});
    ASSERT_TRUE(append_floors(project, {.floors = 2, .size = {12, 9}}));
    ASSERT_EQ(project.phase_count(), 3);
    EXPECT_EQ(project.phase(2).name, "fase3");
    EXPECT_EQ(rows_of(project)[2][4], '>');
    EXPECT_EQ(cells_holding(rows_of(project), ">").size(), 2);
    EXPECT_EQ(cells_holding(rows_of(project, 2), "E").size(), 1);
}

TEST(Dungeon, AFailedFloorLeavesThePhaseAsItWas) {
    Project project = testing::project_of({"@....", ".....", ".....", ".....", "....E"});
    const Project before = project;
    const Status outcome = generate_into_phase(project, 0, {.items = 50});
    ASSERT_FALSE(outcome);
    EXPECT_THAT(outcome.error().message, HasSubstr("too few free cells"));
    EXPECT_EQ(project, before);
}

} // namespace
} // namespace phasewright::model
