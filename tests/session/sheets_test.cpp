#include "editor/session/editor.h"
#include "tests/support/process.h"
#include "tests/support/text_project.h"
#include "tests/support/tiled_maps.h"

#include <gtest/gtest.h>

namespace phasewright::session {
namespace {

class Sheets : public ::testing::Test {
protected:
    Sheets() {
        model::Project project = testing::project_of({"016"});
        project.numbered = true;
        project.legend.edit().sheets = {{"s", "sheet.png", {8, 8}}};
        dir.write("sheet.png", formats::encode_png(testing::speckled_image(32, 24, 1)));
        editor.session.open(project, dir.path());
    }

    const model::Tile& tile(std::string_view glyph) const {
        const model::Project& project = editor.session.project();
        return (*project.legend)[testing::tile_of(project, glyph)];
    }

    const testing::TempDir dir;
    Editor editor;
};

TEST_F(Sheets, NumbersAreMappedInOneStepAndAStampsNewTilesFollowThem) {
    editor.legend.number_from_sheet("s", 1);
    EXPECT_TRUE(tile("0").picture.empty());
    EXPECT_EQ(tile("1").picture, (model::Picture{.sheet = "s"}));
    EXPECT_EQ(tile("6").picture, (model::Picture{.sheet = "s", .cell = {1, 1}}));

    editor.legend.take_from_sheet("s", {{1, 1}, {2, 2}});
    EXPECT_EQ(tile("7").picture.cell, (Cell{2, 1}));
    EXPECT_EQ(tile("11").picture.cell, (Cell{2, 2}));
}

TEST_F(Sheets, AProjectThatIsAllOnOneSheetOpensWithItInThePalette) {
    EXPECT_EQ(editor.legend.palette_sheet, "");
    model::Project project = editor.session.project();
    for (model::Tile& each : project.legend.edit().tiles) {
        each.picture.sheet = "s";
    }
    editor.session.open(project, dir.path());
    EXPECT_EQ(editor.legend.palette_sheet, "s");
}

TEST_F(Sheets, ADroppedSheetIsOfferedAndTakesTheNumbersInOneUndoStep) {
    testing::run({"convert", "rose:", "-resize", "3x2!", "-scale", "48x32", "cave.tga"},
                 dir.path());
    editor.legend.take_dropped_picture(dir / "cave.tga");
    ASSERT_NE(editor.session.dialogue().question(), nullptr);
    editor.session.dialogue().answer(0);

    EXPECT_EQ(tile("6").picture, (model::Picture{.sheet = "cave", .cell = {2, 1}}));
    EXPECT_EQ(editor.legend.palette_sheet, "cave");
    editor.session.run("edit.undo");
    EXPECT_EQ(editor.session.project().legend->find_sheet("cave"), nullptr);
}

TEST_F(Sheets, AGifBringsItsFramesAndAStillTakesThemAway) {
    testing::run({"convert", "-delay", "25", "xc:red", "xc:blue", "two.gif"}, dir.path());
    const model::TileId id = testing::tile_of(editor.session.project(), "1");
    editor.legend.set_picture(id, dir / "two.gif");
    EXPECT_EQ(tile("1").frames,
              (std::vector<model::Frame>{{{.image = "two.gif"}, 15},
                                         {{.image = "two.gif", .frame = 1}, 15}}));

    editor.legend.set_picture(id, dir / "sheet.png");
    EXPECT_TRUE(tile("1").frames.empty());
}

TEST_F(Sheets, NumberedFilesAreOfferedInTheOrderOfTheirNumbers) {
    for (const char* name : {"2d/coin_10.xpm", "2d/coin_9.xpm", "2d/coin.xpm", "2d/key_1.xpm"}) {
        dir.write(name, "");
    }
    EXPECT_EQ(editor.legend.numbered_like("2d/coin_10.xpm"),
              (std::vector<std::string>{"2d/coin_9.xpm", "2d/coin_10.xpm"}));
    EXPECT_TRUE(editor.legend.numbered_like("2d/key_1.xpm").empty());
    EXPECT_TRUE(editor.legend.numbered_like("2d/coin.xpm").empty());
}

} // namespace
} // namespace phasewright::session
