#include "editor/model/generate/scatter.h"

#include "editor/model/generate/cut_finder.h"
#include "editor/model/regions.h"
#include "formats/core/random.h"
#include "tests/model/generate/walking.h"

#include <gmock/gmock.h>

namespace phasewright::model {
namespace {

using testing::cells_holding;
using testing::project_of;
using testing::Rows;
using testing::rows_of;

Status scatter_glyph(Project& project, std::string_view glyph, int count, int seed = 1,
                     const Selection& within = {}) {
    return scatter(project, 0, std::array{Scattering{testing::tile_of(project, glyph), count}},
                   seed, within);
}

TEST(Scatter, ATrapNeverCutsTheOnlyWay) {
    for (int seed = 0; seed < 40; ++seed) {
        Project project = project_of({"@...#....", //
                                      ".##.#.##.", //
                                      "......#E.", //
                                      ".####.###", //
                                      "...#....."});
        ASSERT_TRUE(scatter_glyph(project, "^", 3, seed));
        EXPECT_TRUE(testing::all_can_be_walked_to(rows_of(project)))
            << testing::as_picture(rows_of(project));
    }
}

TEST(Scatter, WithTooFewFreeCellsSaysSoAndChangesNothing) {
    Project project = project_of({"@...E"});
    const Status outcome = scatter_glyph(project, "*", 4);
    ASSERT_FALSE(outcome);
    EXPECT_THAT(outcome.error().message, ::testing::HasSubstr("room for 3 of the 4"));
    EXPECT_FALSE(scatter_glyph(project, "^", 1));
    EXPECT_EQ(rows_of(project), Rows{"@...E"});
}

TEST(Scatter, KeepsToCellsThatThePlayerCanGetTo) {
    Project project = project_of({"@..#......"});
    ASSERT_TRUE(scatter_glyph(project, "*", 2));
    EXPECT_EQ(rows_of(project), Rows{"@**#......"});
}

TEST(Scatter, KeepsWithinTheSelection) {
    Project project = project_of({"........"});
    ASSERT_TRUE(scatter_glyph(project, "*", 3, 1, Selection(CellRect{{2, 0}, {3, 1}})));
    EXPECT_EQ(rows_of(project), Rows{"..***..."});
}

TEST(Scatter, SpreadsThingsWellApart) {
    Project project = project_of(Rows(30, std::string(30, '.')));
    ASSERT_TRUE(scatter_glyph(project, "*", 12));
    const std::vector<Cell> items = cells_holding(rows_of(project), "*");
    for (const Cell a : items) {
        for (const Cell b : items) {
            EXPECT_TRUE(a == b || std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) >= 5);
        }
    }
}

TEST(CutFinder, AgreesWithCountingRegions) {
    Random random{7};
    for (int round = 0; round < 60; ++round) {
        CellFlags open({random.between(1, 8), random.between(1, 8)});
        std::ranges::generate(open.values, [&] { return random.below(10) < 7; });
        CutFinder finder(open);
        for_each_cell(open.size, [&](Cell cell) {
            if (!open[cell]) {
                return;
            }
            CellFlags blocked = open;
            blocked[cell] = false;
            ASSERT_EQ(finder.would_cut(cell),
                      find_regions(blocked).list.size() > find_regions(open).list.size());
            if (random.below(4) == 0) {
                finder.block(cell);
                open = blocked;
            }
        });
    }
}

} // namespace
} // namespace phasewright::model
