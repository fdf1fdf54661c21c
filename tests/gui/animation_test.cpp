#include "tests/gui/game_in_window.h"

namespace phasewright::testing {
namespace {

using AnimationInWindow = GameInWindow;

TEST_F(AnimationInWindow, FramesAlternateOnTheCanvasAndRestWhenItIsOff) {
    constexpr Colour red{200, 30, 30};
    constexpr Colour blue{30, 30, 200};
    editor.click("tile.#");
    for (const auto& file : {picture("game/a.png", red), picture("game/b.png", blue)}) {
        editor.click("frames");
        editor.click("frames.file");
        editor.choose_file(file);
    }
    for (const Colour colour : {blue, red, blue}) {
        wait_for_colour({0, 5}, colour);
    }
    const model::Project project = saved();
    EXPECT_EQ((*project.legend)[tile_of(project, "#")].frames.size(), 2U);

    editor.choose("menu.view", "view.animation");
    editor.program->wait_until_idle();
    EXPECT_EQ(editor.colour_at(editor.place_of({0, 5})), red);
}

} // namespace
} // namespace phasewright::testing
