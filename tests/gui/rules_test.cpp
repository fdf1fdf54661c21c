#include "editor/model/behaviours/behaviours.h"
#include "tests/gui/game_in_window.h"

namespace phasewright::testing {
namespace {

using RulesInWindow = GameInWindow;

TEST_F(RulesInWindow, ASwitchIsPlacedLinkedByADragAndCopiedToTheProject) {
    editor.press("t");
    for (const auto& [name, cell] : {std::pair{"switch", Cell{3, 2}}, {"gate", Cell{9, 5}}}) {
        editor.click("things.more");
        editor.click(std::string("behaviour.") + name);
        editor.click(cell);
    }
    editor.drag({3, 2}, {9, 5});
    const model::Project project = saved();
    const auto lever = model::thing_at(project, project.phase(0), {3, 2});
    EXPECT_EQ(model::link_of(*project.legend, lever.value_or(model::ThingEntry{})), "fase1/gate");

    editor.click("tile.#");
    editor.click("tile.behaviour");
    editor.click("behaviour.ice");
    editor.click("script.copy");
    wait_for_file(game / "rules/wall.lua");
}

TEST_F(RulesInWindow, AScriptThatNeverEndsPausesTheRunAndItsCorrectionShowsAVariable) {
    editor.click("tile..");
    editor.choose("tile.behaviour", "script.new");
    wait_for_file(game / "rules/floor.lua");
    dir.write("game/rules/floor.lua", "function enter() while true do end end");
    editor.click("tab.problems");
    editor.find("problem.edit_script");
    editor.press("F5");
    editor.find("play.variables");
    editor.press("Right");
    editor.find("problem.edit_script");
    dir.write("game/rules/floor.lua", "function enter() game.vars.steps = 42 end");
    wait_until("the error to go", [&] { return !editor.shows("problem.edit_script"); });
    editor.click("tab.timeline");
    editor.click("play.step");
    editor.find("variable.0=42");
}

} // namespace
} // namespace phasewright::testing
