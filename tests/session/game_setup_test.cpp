#include "editor/session/editor.h"
#include "tests/support/files.h"
#include "tests/support/text_project.h"

#include <gmock/gmock.h>

namespace phasewright::session {
namespace {

class SetUpGame : public ::testing::Test {
protected:
    void open(const std::string& level) {
        folder.write("level1.txt", level);
        ASSERT_TRUE(editor.files.open_now(folder.path()));
    }
    void add_picture(const std::string& name, int width = 8) const {
        folder.write(name, formats::encode_png(formats::Image::filled(width, 8, white)));
    }
    model::TileId id(std::string_view glyph) const {
        return testing::tile_of(editor.session.committed(), glyph);
    }
    const model::Legend& legend() const { return *editor.session.committed().legend; }
    const model::Tile& tile(std::string_view glyph) const { return legend()[id(glyph)]; }

    testing::TempDir folder;
    Editor editor;
    GameSetup& setup = editor.setup;
};

TEST_F(SetUpGame, ShowsItselfUntilTheGuessIsSaved) {
    open("#####\n#@.E#\n#####\n");
    EXPECT_TRUE(setup.shown());
    EXPECT_FALSE(exists(folder / "phasewright.toml"));
    editor.files.save();
    ASSERT_TRUE(editor.files.open_now(folder.path()));
    EXPECT_FALSE(setup.shown());
    editor.session.run("project.set_up");
    EXPECT_TRUE(setup.shown());
}

TEST_F(SetUpGame, SeveralRowsTakeARoleInOneUndoStep) {
    open("#######\n#@qrqr#\n#.....#\n#######\n");
    setup.select(id("q"));
    setup.select(id("r"), GameSetup::Selecting::toggle);
    setup.set_role({Role::hazard});
    EXPECT_EQ(tile("q").role, Role::hazard);
    EXPECT_EQ(tile("r").name, "hazard");
    editor.session.run("edit.undo");
    EXPECT_EQ(tile("q").role, Role::floor);
    EXPECT_EQ(tile("r").role, Role::floor);
}

TEST_F(SetUpGame, TheEraserMovesOnWhenItsGlyphStopsBeingFloor) {
    open("#######\n#@...E#\n#,,...#\n#######\n");
    ASSERT_EQ(legend().empty, id("."));
    setup.select(id("."));
    setup.set_role({Role::item});
    EXPECT_EQ(tile(".").role, Role::item);
    EXPECT_EQ(legend().empty, id(","));
    editor.files.save();
    EXPECT_EQ(folder.read("level1.txt"), "#######\n#@...E#\n#,,...#\n#######\n");
}

TEST_F(SetUpGame, ABoxOnATargetNeedsATarget) {
    open("######\n#@qrs#\n#....#\n######\n");
    setup.select(id("s"));
    setup.set_role({Role::box, true});
    EXPECT_EQ(tile("s").role, Role::floor);
    setup.select(id("r"));
    setup.set_role({Role::target});
    setup.select(id("s"));
    setup.set_role({Role::box, true});
    EXPECT_TRUE(legend().is_on_target(tile("s")));
}

TEST_F(SetUpGame, RowsTakePicturesInOrderOrAllTheSame) {
    for (const char* name : {"art/t9.png", "art/t10.png", "art/t11.png", "logo.png"}) {
        add_picture(name);
    }
    open("3,3,3,3\n3,1,2,3\n3,3,3,3\n");
    const std::vector<std::string> listed = setup.pictures("art t");
    setup.select(id("1"));
    setup.select(id("3"), GameSetup::Selecting::up_to);
    setup.set_pictures(listed);
    EXPECT_EQ(tile("1").picture.image, "art/t9.png");
    EXPECT_EQ(tile("3").picture.image, "art/t11.png");
    setup.set_pictures(std::span(listed).last(1));
    EXPECT_EQ(tile("1").picture.image, "art/t11.png");
}

TEST_F(SetUpGame, ASheetJoinsTheProjectOnceWhenItsCellsAreUsed) {
    add_picture("all.png", 32);
    open("3,3,3,3\n3,1,2,3\n3,3,3,3\n");
    model::Sheet sheet = setup.sheet_of("all.png");
    sheet.cell_size = {8, 8};
    EXPECT_TRUE(legend().sheets.empty());
    setup.map_numbers(sheet, 1);
    EXPECT_EQ(tile("3").picture.cell, (Cell{2, 0}));
    setup.select(id("2"));
    setup.set_cells(sheet, {{3, 0}, {1, 1}});
    EXPECT_EQ(tile("2").picture.cell, (Cell{3, 0}));
    EXPECT_EQ(legend().sheets.size(), 1);
}

} // namespace
} // namespace phasewright::session
