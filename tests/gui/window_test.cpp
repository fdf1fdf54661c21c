#include "tests/support/driven_editor.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace phasewright::testing {
namespace {

using ::testing::HasSubstr;

void wait_for_file(const std::filesystem::path& file) {
    wait_until(file.string(), [&] { return std::filesystem::exists(file); });
}

void save_as(const DrivenEditor& editor, const std::filesystem::path& folder) {
    editor.press("ctrl+s");
    editor.type(folder);
    editor.press("Return");
    wait_for_file(folder / "phasewright.toml");
}

/// Holds Right down a frame at a time, so that the run is the same however slow the machine is.
void walk_right_and_save_the_run(const DrivenEditor& editor) {
    // During a pause the route tool would take the arrows, to nudge with.
    editor.press("b");
    editor.press("F5");
    editor.press("F6");
    editor.desktop.xdotool({"keydown", "Right", "key", "--repeat", "80", "F10", "keyup", "Right"});
    editor.press("ctrl+F6");
    editor.type("run");
    editor.press("Return");
}

TEST(Window, PaintsPlacesStairsDrawsARoutePlaysAndExports) {
    const TempDir dir;
    const DrivenEditor editor({"--template", "blank"});
    editor.press("ctrl+0");
    editor.drag({1, 4}, {12, 4});
    editor.drag({1, 5}, {12, 5});
    editor.press("ctrl+z");
    editor.choose_tile("stairs down");
    editor.click({5, 2});
    editor.command("add phase");
    editor.choose_tile("stairs up");
    editor.click({5, 2});
    editor.choose_tile("exit");
    editor.click({8, 2});
    editor.press("Prior");
    editor.press("w");
    for (const Cell node : {Cell{2, 8}, {10, 8}, {10, 11}}) {
        editor.click(node);
    }
    editor.press("Return");
    editor.command("add wave");
    save_as(editor, dir / "game");

    walk_right_and_save_the_run(editor);
    wait_for_file(dir / "game/replays/run.replay");
    editor.press("Escape");
    editor.press("ctrl+e");
    editor.press("Return");
    for (const char* name : {"fase1.txt", "fase2.txt", "fase1.timetable.csv", "atlas.png"}) {
        wait_for_file(dir / "game/export" / name);
    }

    EXPECT_THAT(dir.read("game/export/fase1.txt"), HasSubstr("#.@..>.............#\n"
                                                             "#..................#\n"
                                                             "#############......#\n"
                                                             "#..................#\n"));
    EXPECT_THAT(dir.read("game/export/fase2.txt"), HasSubstr("\n.....<..E...........\n"));
    // The first leg runs right from the middle of cell 2,8 at 2 units a frame, in 256ths.
    const std::string table = dir.read("game/export/fase1.timetable.csv");
    EXPECT_THAT(table, HasSubstr(",0,spawn,20480,69632,512,0,"));
    EXPECT_THAT(table, HasSubstr(",7,spawn,20480,69632,512,0,"));
    EXPECT_THAT(dir.read("game/replays/run.replay"), HasSubstr("won"));
    EXPECT_EQ(run_phasec({"replay", "game", "game/replays/run.replay"}, dir.path()).exit_code, 0);
}

TEST(Window, AsksBeforeClosingWithUnsavedWork) {
    const TempDir dir;
    ASSERT_EQ(run_phasec({"new", "game", "--template", "blank"}, dir.path()).exit_code, 0);
    const DrivenEditor editor({dir / "game"});
    editor.press("ctrl+0");
    editor.click({3, 2});
    editor.press("ctrl+q");
    editor.press("Escape");
    editor.click({4, 2});
    editor.press("ctrl+q");
    editor.press("Return");
    wait_until("both walls to be saved", [&] {
        return dir.read("game/fases/fase1.txt").find("#.@##...") != std::string::npos;
    });
}

TEST(Window, ANumberTypedWithADecimalCommaKeepsItsValue) {
    const TempDir dir;
    const DrivenEditor editor({"--template", "blank"});
    editor.command("resize phase");
    editor.type("12,0\t9");
    editor.press("Return");
    editor.press("Return");
    save_as(editor, dir / "game");
    EXPECT_EQ(dir.read("game/fases/fase1.txt").size(), (12 + 1) * 9);
}

TEST(Window, GoesOnDrawingAtAnotherInterfaceSize) {
    const DrivenEditor editor({"--template", "blank"});
    const Colour menus = editor.desktop.screen().at(2, 2);
    const Colour toolbar = editor.desktop.screen().at(2, 50);
    editor.command("125%");
    wait_until("taller bars", [&] {
        const formats::Image screen = editor.desktop.screen();
        return screen.at(2, 40) == menus && screen.at(2, 85) == toolbar;
    });
}

TEST(Window, WhatIsDrawnInPartsEqualsAPictureDrawnWhole) {
    const DrivenEditor editor({"--template", "maze"});
    const auto at_rest = [&] {
        editor.program->wait_until_idle(0.7);
        return editor.desktop.screen();
    };
    const formats::Image first = at_rest();
    editor.press("ctrl+0");
    at_rest();
    editor.choose_tile("water");
    editor.drag({3, 3}, {6, 3});
    at_rest();
    editor.click(138, 18);
    at_rest();
    editor.press("Escape");
    editor.desktop.xdotool({"mousemove", "500", "400"});
    editor.program->wait_until_idle(2);
    const formats::Image in_parts = at_rest();
    const auto resized_to = [&](const char* width) {
        editor.desktop.xdotool(
            {"search", "--name", "Phasewright", "windowsize", "--sync", width, "720"});
        return at_rest();
    };
    EXPECT_FALSE(in_parts == first);
    EXPECT_FALSE(in_parts == resized_to("1200"));
    EXPECT_TRUE(in_parts == resized_to("1280"));
}

TEST(Window, WithNoDisplaySaysSoAndExitsWith1) {
    const Finished finished =
        run({"env", "--unset=DISPLAY", "--unset=WAYLAND_DISPLAY", bin_dir() / "phasewright"});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_THAT(finished.err, HasSubstr("there is no display"));
}

} // namespace
} // namespace phasewright::testing
