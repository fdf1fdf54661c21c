// Another game's folder, set up and run at the real window.
#include "tests/gui/game_in_window.h"

namespace phasewright::testing {
namespace {

TEST(SetUpInWindow, RowsAreCorrectedByAClickOrADragAndTheGameIsRun) {
    const TempDir dir;
    dir.write("game/level1.txt", "######\n#@q.E#\n######\n");
    const Colour red{200, 0, 0, 255};
    const Colour green{0, 200, 0, 255};
    dir.write("game/art/a.png", formats::encode_png(formats::Image::filled(8, 8, green)));
    dir.write("game/art/wall.png", formats::encode_png(formats::Image::filled(8, 8, red)));
    const DrivenEditor editor({dir / "game"});
    const auto shown_at = [&](double column) {
        const ScreenRect level = editor.find("setup.preview");
        return Point{level.left + (level.right - level.left) * (column + 0.5) / 6,
                     level.centre().y};
    };
    wait_until("the wall's picture", [&] { return editor.colour_at(shown_at(0)) == red; });

    editor.drag_between(editor.find("setup.role.hazard").centre(), shown_at(2));
    editor.click("setup.picture.0");
    wait_until("the new picture", [&] { return editor.colour_at(shown_at(2)) == green; });
    EXPECT_FALSE(exists(dir / "game/phasewright.toml"));

    editor.click("setup.picture.1");
    editor.press("ctrl+z");
    editor.click("setup.command");
    editor.type("cp {file} {name}-{number}.copy");
    editor.click("game.run");
    editor.click("answer.0");
    wait_for_file(dir / "game/level1-1.copy");
    const model::Project saved = storage::open(dir / "game").value().project;
    const model::Tile& tile = (*saved.legend)[tile_of(saved, "q")];
    EXPECT_EQ(tile.role, Role::hazard);
    EXPECT_EQ(tile.picture.image, "art/a.png");
}

} // namespace
} // namespace phasewright::testing
