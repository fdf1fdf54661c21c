#include "tests/gui/game_in_window.h"

namespace phasewright::testing {
namespace {

TEST(LevelPickerInWindow, AClickOnAThumbnailOpensThatGridToo) {
    const TempDir dir;
    const std::string row = "[0,0,1,1,0],";
    const std::string rows = " = [" + row + row + row + row + "]\n";
    dir.write("game.py", "level" + rows + "thing" + rows);
    const DrivenEditor editor({dir.path()});
    editor.click("grid.thing");
    editor.press("Return");
    EXPECT_FALSE(editor.shows("grid.thing"));
    editor.press("Escape");
    editor.save();
    EXPECT_THAT(dir.read("phasewright.toml"), HasSubstr("variable = \"thing\""));
}

} // namespace
} // namespace phasewright::testing
