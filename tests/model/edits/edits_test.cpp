#include "editor/model/edits/fields.h"
#include "editor/model/edits/glyphs.h"
#include "editor/model/edits/layers.h"
#include "editor/model/edits/links.h"
#include "editor/model/edits/phases.h"
#include "editor/model/edits/reshape.h"
#include "editor/model/edits/shapes.h"
#include "editor/model/edits/sheets.h"
#include "editor/model/edits/stamp.h"
#include "editor/model/edits/tiles.h"
#include "formats/core/random.h"
#include "tests/support/text_project.h"

#include <gtest/gtest.h>
#include <set>

namespace phasewright::model {
namespace {

using testing::add_phase;
using testing::project_of;
using testing::Rows;
using testing::rows_of;
using testing::tile_of;

std::set<Cell> cell_set(const Selection& selection) {
    const std::vector<Cell> cells = selection.cells();
    return {cells.begin(), cells.end()};
}

std::set<Cell> scattered_cells(Random& random, CellSize size) {
    std::set<Cell> cells;
    for (std::size_t i = 0; i < size.area(); ++i) {
        if (random.below(5) < 3) {
            cells.insert(size.cell_at(i));
        }
    }
    return cells;
}

Selection selection_of(const std::set<Cell>& cells) {
    return Selection::of_cells(std::vector(cells.begin(), cells.end()));
}

TEST(Selection, CombinesAsSetsOfCellsDo) {
    Random random{1};
    for (int round = 0; round < 30; ++round) {
        const std::set<Cell> a = scattered_cells(random, {9, 4});
        const std::set<Cell> b = scattered_cells(random, {7, 6});
        std::set<Cell> either = b;
        std::set<Cell> both;
        std::set<Cell> only;
        for (const Cell cell : a) {
            either.insert(cell);
            (b.contains(cell) ? both : only).insert(cell);
        }
        EXPECT_EQ(cell_set(selection_of(a).united_with(selection_of(b))), either);
        EXPECT_EQ(cell_set(selection_of(a).clipped_to(selection_of(b))), both);
        EXPECT_EQ(cell_set(selection_of(a).without(selection_of(b))), only);
    }
}

TEST(Shapes, AFloodReachesWhatWalkingCellByCellDoes) {
    Random random{2};
    for (int round = 0; round < 30; ++round) {
        Grid grid({40, 9}, 0);
        const std::set<Cell> open = scattered_cells(random, grid.size());
        for (const Cell cell : open) {
            grid.set(cell, 1);
        }
        const Cell start = *std::next(open.begin(), random.below(std::ssize(open)));
        std::set<Cell> reached{start};
        for (std::vector<Cell> next{start}; !next.empty();) {
            const Cell cell = next.back();
            next.pop_back();
            for (const Cell step : four_steps) {
                if (open.contains(cell + step) && reached.insert(cell + step).second) {
                    next.push_back(cell + step);
                }
            }
        }
        EXPECT_EQ(cell_set(flood_from(grid, start)), reached);
    }
}

TEST(Shapes, AnEllipseIsSymmetricalAndTouchesEachSideOfItsBox) {
    for (std::size_t i = 0; i < 400; ++i) {
        const Cell corner = CellSize{20, 20}.cell_at(i);
        const CellRect box = CellRect::spanning({}, corner);
        const Selection ellipse = ellipse_in(box);
        EXPECT_EQ(ellipse.bounds(), box);
        EXPECT_EQ(reflected(ellipse, box.size, true, false), ellipse);
        EXPECT_EQ(reflected(ellipse, box.size, false, true), ellipse);
    }
}

TEST(Reshape, ThingsZonesAndRoutesMoveWithTheirCell) {
    Project start = project_of({"#-^", "-*-"});
    const ThingKey coin{tile_of(start, "*"), {1, 1}};
    set_field(start, 0, {&coin, 1}, "home", Cell{1, 1});
    start.edit_phase(0).zones = {{"around", {32, 32}, {32, 32}}};
    start.edit_phase(0).routes = std::vector<Route>{{.name = "a", .nodes = {{.at = {40, 50}}}}};
    const CellSize size{3, 2};
    const std::vector<std::tuple<Reshape, Rows, Cell>> cases{
        {resizing(size, {4, 3}), {"#-^.", "-*-.", "...."}, {1, 1}},
        {resizing(size, {5, 2}, {1, 1}), {".#-^.", ".-*-."}, {2, 1}},
        {resizing(size, {2, 1}, {2, 2}), {"*-"}, {0, 0}},
        {cropping({{1, 0}, {1, 2}}), {"-", "*"}, {0, 1}},
        {shifting(size, {1, -1}, false), {".-*", "..."}, {2, 0}},
        {shifting(size, {2, 1}, true), {"*--", "-^#"}, {0, 0}},
        {inserting_rows(size, 1, 1), {"#-^", "...", "-*-"}, {1, 2}},
        {inserting_rows(size, 0, -1), {"-*-"}, {1, 0}},
        {inserting_columns(size, 2, 2), {"#-..^", "-*..-"}, {1, 1}},
        {inserting_columns(size, 0, -1), {"-^", "*-"}, {0, 1}},
    };
    for (const auto& [change, rows, cell] : cases) {
        SCOPED_TRACE(rows.front());
        Project project = start;
        EXPECT_FALSE(losses_of(project, 0, change).any());
        ASSERT_TRUE(reshape_phase(project, 0, change));
        const Phase& phase = project.phase(0);
        EXPECT_EQ(rows_of(project), rows);
        EXPECT_EQ(phase.entries->at(0).at, cell);
        EXPECT_EQ(phase.entries->at(0).fields.at("home"), FieldValue(cell));
        EXPECT_EQ(phase.zones.at(0), (Zone{"around", project.corner_of(cell), {32, 32}}));
        EXPECT_EQ(phase.routes->at(0).nodes.at(0).at, (project.corner_of(cell) + Point{8, 18}));
    }
    EXPECT_EQ(describe(losses_of(start, 0, resizing(size, {1, 1}))),
              "1 thing, 1 route node and 1 zone");
    EXPECT_FALSE(reshape_phase(start, 0, resizing(size, {60'000, 60'000})));
}

TEST(Legend, AGlyphChangesInEveryPhaseAndInWhatMentionsIt) {
    Project project = project_of({"#-"});
    add_phase(project, {"--"});
    edit_tile(project, tile_of(project, "*")).under = "-";
    ASSERT_TRUE(change_glyph(project, tile_of(project, "-"), "░"));
    EXPECT_EQ(rows_of(project, 0), Rows{"#░"});
    EXPECT_EQ(rows_of(project, 1), Rows{"░░"});
    EXPECT_EQ((*project.legend)[tile_of(project, "*")].under, "░");
    EXPECT_EQ(count_tiles(project)[tile_of(project, "░")], 3U);
}

TEST(Legend, AGlyphThatTheFilesCannotHoldIsRefusedWhenChosen) {
    Project project = project_of({"#"});
    project.settings.edit().encoding = "cp1251";
    for (const char* glyph : {"ñ", "", "ab", "\t", "."}) {
        EXPECT_FALSE(change_glyph(project, tile_of(project, "#"), glyph)) << glyph;
    }
    EXPECT_TRUE(change_glyph(project, tile_of(project, "#"), "Ж"));
    project.numbered = true;
    project.legend.edit().tiles = {{.glyph = "0"}};
    for (const char* glyph : {"x", "1.5", "07", " 1"}) {
        EXPECT_FALSE(check_glyph(project, glyph)) << glyph;
    }
    EXPECT_TRUE(check_glyph(project, "-1"));
}

TEST(Legend, MergingAnyTwoTilesChangesOnlyTheCellsOfTheOneThatGoes) {
    Project start = project_of({".-#^@E><*kDjGm?"});
    ASSERT_TRUE(duplicate_layer(start, 0, 0));
    ASSERT_TRUE(keep_stamp(start, capture(start, {}, Selection(start.phase(0).grid().bounds()))));
    const std::string glyphs = rows_of(start).front();
    for (const char gone : glyphs) {
        for (const char kept : glyphs) {
            Project project = start;
            const TileId heir = tile_of(project, {&kept, 1});
            const bool refused =
                gone == kept || (gone == '.' && is_thing((*start.legend)[heir].role));
            ASSERT_EQ(!merge_tiles(project, tile_of(project, {&gone, 1}), heir), refused);
            std::string expected = glyphs;
            std::ranges::replace(expected, gone, refused ? gone : kept);
            EXPECT_EQ(rows_of(project, 0, 0), Rows{expected});
            EXPECT_EQ(rows_of(project, 0, 1), Rows{expected});
            EXPECT_EQ(project.stamps->front().grid, project.phase(0).grid());
        }
    }
}

TEST(Legend, ATileInUseIsDeletedOnlyWithAReplacement) {
    Project project = project_of({"#?#"});
    const Status refused = delete_tile(project, tile_of(project, "#"));
    ASSERT_FALSE(refused);
    EXPECT_NE(refused.error().message.find("2 times"), std::string::npos);
    EXPECT_TRUE(delete_tile(project, tile_of(project, "-")));
    EXPECT_TRUE(delete_tile(project, tile_of(project, "#"), tile_of(project, "^")));
    EXPECT_EQ(rows_of(project), Rows{"^?^"});
    EXPECT_FALSE(project.legend->find("#"));
}

TEST(Legend, ThingsLeaveTheGridAndComeBackWithTheirGroundAndIds) {
    Project project = project_of({"--*"});
    const TileId coin = tile_of(project, "*");
    place_thing(project, 0, {.tile = coin, .at = {0, 0}, .id = "gold"});
    const Project before = project;
    ASSERT_TRUE(set_in_grid(project, coin, false));
    EXPECT_EQ(rows_of(project), Rows{"--."});
    EXPECT_EQ(things_of(project, project.phase(0)).size(), 2U);
    ASSERT_TRUE(set_in_grid(project, coin, true));
    EXPECT_TRUE(project == before);
}

TEST(Legend, AThingAddedToAGuessedLegendLeavesTheGamesFileAlone) {
    Project project = project_of({"-"});
    project.legend_guessed = true;
    place_thing(project, 0, {.tile = add_tile(project, {.role = Role::item}).value()});
    EXPECT_EQ(rows_of(project), Rows{"-"});
    EXPECT_TRUE(thing_at(project, project.phase(0), {}));
}

TEST(Legend, ValuesFollowAFieldThatIsRenamedOrRetyped) {
    Project project = project_of({"**"});
    const TileId coin = tile_of(project, "*");
    add_field(project, coin);
    set_field(project, 0, std::array{ThingKey{coin, {0, 0}}}, "field", std::string("12"));
    set_field(project, 0, std::array{ThingKey{coin, {1, 0}}}, "field", std::string("many"));
    ASSERT_TRUE(change_field(project, coin, 0, {"worth", FieldType::integer}));
    const std::vector<ThingEntry> coins = things_of(project, project.phase(0));
    EXPECT_EQ(fields_of(*project.legend, coins[0]), (Fields{{"worth", std::int64_t{12}}}));
    EXPECT_EQ(fields_of(*project.legend, coins[1]), (Fields{{"worth", std::int64_t{0}}}));
}

TEST(Legend, AFlippedStampOfASheetGainsEachFlippedPictureOnce) {
    Project project = project_of({"00"});
    project.numbered = true;
    const std::string sheet = add_sheet(project, {.image = "tiles/cave.png"}).value();
    const Grid block = tiles_from_sheet(project, sheet, {{3, 1}, {2, 1}}).value();
    EXPECT_EQ(tiles_from_sheet(project, sheet, {{3, 1}, {2, 1}}).value(), block);
    const std::size_t tiles = project.legend->tiles.size();
    const Stamp turned = flipped({project.legend, block}, flip_across, true);
    ASSERT_TRUE(put_stamp(project, {}, turned, {}));
    ASSERT_TRUE(put_stamp(project, {}, turned, {}));
    EXPECT_EQ(project.legend->tiles.size(), tiles + 2);
    EXPECT_EQ((*project.legend)[project.phase(0).grid().at({})].picture,
              (Picture{.sheet = "cave", .cell = {4, 1}, .flip = flip_across}));
}

TEST(Phases, ACopysOwnLinksStayWithinItAndNamesStayUnique) {
    Project project = project_of({"><"});
    ASSERT_TRUE(
        link_stairs(project, 0, {tile_of(project, ">")}, 0, {tile_of(project, "<"), {1, 0}}));
    ASSERT_EQ(duplicate_phase(project, 0), 1);
    Links links(project);
    EXPECT_EQ(links.destination(1, links.things(1).front()), (Destination{1, {1, 0}}));
    for (const char* name : {"FASE1", "", "a/b", ".."}) {
        EXPECT_FALSE(rename_phase(project, 1, name)) << name;
    }
    EXPECT_TRUE(remove_phase(project, 0));
    EXPECT_FALSE(remove_phase(project, 0));
}

} // namespace
} // namespace phasewright::model
