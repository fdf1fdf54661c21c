// Each main job of the manual, done at the real window.
#include "editor/model/things.h"
#include "tests/gui/game_in_window.h"
#include "tests/support/tiled_maps.h"

namespace phasewright::testing {
namespace {

using Job = GameInWindow;

/// Holds Right down a frame at a time, so that the run is the same however slow the machine is.
void walk_right(const DrivenEditor& editor, int frames) {
    editor.press("F5");
    editor.press("F6");
    editor.desktop.xdotool({"keydown", "Right", "key", "--delay", "0", "--repeat",
                            std::to_string(frames), "F10", "keyup", "Right"});
}

TEST(JobFromTheWelcomeScreen, AFirstLevel) {
    const TempDir dir;
    const DrivenEditor editor({});
    editor.find("welcome.open");
    editor.press("ctrl+n");
    editor.drag({1, 4}, {12, 4});
    editor.drag({1, 5}, {12, 5});
    editor.press("ctrl+z");
    editor.click("tile.>");
    editor.click(Cell{5, 2});
    editor.click("phase.add");
    editor.click("tile.<");
    editor.click(Cell{5, 2});
    editor.click("tile.E");
    editor.click(Cell{8, 2});
    editor.click("phase.fase1");
    editor.save(dir / "game");
    editor.click("export.run");
    editor.click("dialog.accept");
    for (const char* name : {"fase1.txt", "fase2.txt", "game.json", "atlas.png"}) {
        wait_for_file(dir / "game/export" / name);
    }
    EXPECT_THAT(dir.read("game/export/fase1.txt"), HasSubstr("#.@..>.............#\n"
                                                             "#..................#\n"
                                                             "#############......#\n"
                                                             "#..................#\n"));
    EXPECT_THAT(dir.read("game/export/fase2.txt"), HasSubstr("\n.....<..E...........\n"));
}

TEST(JobFromTheWelcomeScreen, OpenAGamePaintAndSave) {
    const TempDir dir;
    const std::string above = "; The cellar\r\n########\r\n#@.....#\r\n";
    const std::string below = "#......#\r\n########\r\n";
    dir.write("levels/cellar.txt", above + "#......#\r\n" + below);
    const DrivenEditor editor({});
    editor.click("welcome.open");
    editor.choose_file(dir / "levels");
    editor.click("setup.done");
    editor.click("tile.#");
    editor.drag({2, 2}, {4, 2});
    editor.save();
    EXPECT_EQ(dir.read("levels/cellar.txt"), above + "#.###..#\r\n" + below);
}

TEST(JobFromTheWelcomeScreen, OpenASokobanCollectionAndPutABoxOnATarget) {
    const TempDir dir;
    const std::string first = "; 1\n######\n#@ $.#\n######\n\n; 2\n#######\n";
    const DrivenEditor editor({dir.write("boxes.txt", first + "#@ .$ #\n#######\n")});
    editor.click("setup.done");
    editor.find("phase.boxes-1.finishable");
    editor.find("phase.boxes-2.impossible");
    editor.click("phase.boxes-2");
    editor.click("tile.$");
    editor.click(Cell{3, 1});
    editor.find("phase.boxes-2.finishable");
    editor.save();
    EXPECT_EQ(dir.read("boxes.txt"), first + "#@ *$ #\n#######\n");
}

TEST_F(Job, SelectionsAndLayers) {
    editor.click("layer.add");
    editor.click("tool.select");
    editor.drag({4, 1}, {6, 2});
    editor.click("tool.fill");
    editor.click("tile.^");
    editor.click(Cell{5, 1});
    editor.press("Escape");
    editor.click("layer.0");
    editor.click("tool.select");
    editor.drag({1, 1}, {3, 3});
    editor.drag({2, 2}, {9, 2});
    const model::Project project = saved();
    EXPECT_EQ(rows_of(project, 0, 0)[2], "#........@.........#");
    EXPECT_EQ(rows_of(project, 0, 1)[2], "....^^^.............");
    EXPECT_EQ(rows_of(project, 0, 1)[3], "....................");
}

TEST_F(Job, ThingsAndStairs) {
    editor.click("phase.add");
    editor.click("phase.fase1");
    editor.click("tile.>");
    editor.click("field.add");
    editor.type("toll");
    editor.press("Return");
    editor.click(Cell{5, 2});
    editor.enter("field.value.toll", "one coin");
    editor.click("things.link");
    editor.click(Cell{7, 9});
    const model::Project project = saved();
    const auto stairs = model::thing_at(project, project.phase(0), {5, 2}).value();
    EXPECT_EQ(stairs.fields.at("toll"), model::FieldValue(std::string("one coin")));
    EXPECT_EQ(model::Links(project).follow(stairs.to, 0), (model::Destination{1, {7, 9}}));
    EXPECT_EQ(rows_of(project, 1)[9][7], '<');
}

TEST_F(Job, Pictures) {
    constexpr Colour red{200, 30, 30};
    constexpr Colour blue{30, 30, 200};
    editor.click("tile.#");
    editor.click("tile.picture");
    editor.click("picture.file");
    editor.choose_file(picture("game/brick.png", red));
    wait_for_colour({0, 5}, red);
    const model::Project project = saved();
    EXPECT_EQ((*project.legend)[tile_of(project, "#")].picture.image, "brick.png");
    picture("game/brick.png", blue);
    wait_for_colour({0, 5}, blue);
}

TEST_F(Job, RoutesAndWaves) {
    editor.click("tool.routes");
    for (const Cell node : {Cell{2, 8}, {10, 8}, {10, 11}}) {
        editor.click(node);
    }
    editor.press("Return");
    editor.click("route.add_wave");
    editor.enter("wave.count", "3");
    editor.save();
    ASSERT_EQ(run_phasec({"export", "game", "-o", "out"}, dir.path()).exit_code, 0);
    // The first leg runs right from the middle of cell 2,8 at 2 units a frame, in 256ths.
    const std::string table = dir.read("out/fase1.timetable.csv");
    EXPECT_THAT(table, HasSubstr(",2,spawn,20480,69632,512,0,"));
    EXPECT_THAT(table, ::testing::Not(HasSubstr(",3,spawn,")));
}

TEST_F(Job, PlayRewindAndReplay) {
    editor.click("tile.^");
    editor.click(Cell{4, 2});
    editor.click("tile.E");
    editor.click(Cell{1, 2});
    editor.click("tool.brush");
    walk_right(editor, 20);
    const ScreenRect track = editor.find("play.track");
    editor.click_at({track.left + 1, track.centre().y});
    editor.desktop.xdotool({"keydown", "Left", "key", "--repeat", "10", "F10", "keyup", "Left"});
    editor.click("play.save");
    editor.type("back");
    editor.click("dialog.accept");
    editor.click("play.stop");
    editor.save();
    EXPECT_THAT(dir.read("game/replays/back.replay"), HasSubstr(R"("outcome": "won")"));
    EXPECT_THAT(dir.read("game/replays/back.replay"), ::testing::Not(HasSubstr("right")));
    EXPECT_EQ(run_phasec({"replay", "game", "game/replays"}, dir.path()).exit_code, 0);

    editor.click("tab.replays");
    editor.find("replay.pass");
    editor.click("tile.#");
    editor.click(Cell{1, 2});
    editor.find("replay.fail");
}

TEST_F(Job, ProblemsFixesAndTheVerdict) {
    editor.find("verdict.finishable");
    editor.drag({1, 6}, {18, 6});
    editor.find("verdict.impossible");
    editor.click("tile.D");
    editor.click(Cell{9, 6});
    editor.click("tab.problems");
    editor.click("fix.door-without-key");
    editor.find("verdict.finishable");
    const Rows rows = rows_of(saved());
    EXPECT_THAT(Rows(rows.begin(), rows.begin() + 6), ::testing::Contains(HasSubstr("k")));
}

TEST_F(Job, ADungeon) {
    editor.choose("menu.phase", "phase.generate");
    editor.enter("dungeon.floors", "4");
    editor.click("dialog.accept");
    editor.find("phase.fase5");
    EXPECT_EQ(saved().phase_count(), 1 + 4);
    EXPECT_EQ(run_phasec({"solve", "game"}, dir.path()).exit_code, 0);
}

TEST_F(Job, Export) {
    editor.click("export.panel");
    editor.click("target.c");
    editor.click("export.folder");
    editor.choose_file(dir / "out");
    editor.click("dialog.accept");
    wait_for_file(dir / "out/levels.h");
    dir.write("main.c", "#include \"out/levels.h\"\n");
    EXPECT_EQ(run({"cc", "-fsyntax-only", "main.c"}, dir.path()).exit_code, 0);
    EXPECT_THAT(saved().settings->exports.targets, ::testing::Contains("c"));
}

TEST_F(Job, ImportATiledMap) {
    editor.choose("menu.file", "file.import");
    editor.choose_file(write_terrain_map(dir, "island", {12, 7}, "zlib"));
    editor.find("phase.island");
    if (editor.shows("answer.0")) {
        editor.click("answer.0");
    }
    const model::Project project = saved();
    ASSERT_EQ(project.phase(1).size(), (CellSize{12, 7}));
    EXPECT_FALSE((*project.legend)[project.phase(1).grid().at({5, 5})].picture.empty());
}

TEST_F(Job, RecoverUnsavedWork) {
    editor.drag({4, 2}, {6, 2});
    editor.find("unsaved");
    editor.restart({game});
    editor.click("answer.0");
    editor.find("unsaved");
    EXPECT_EQ(rows_of(saved())[2], "#.@.###............#");
}

TEST_F(Job, TakeAChangeThatAnotherProgramMade) {
    editor.click(Cell{4, 2});
    editor.find("unsaved");
    std::string text = dir.read("game/fases/fase1.txt");
    dir.write("game/fases/fase1.txt", text.replace(text.find("@.."), 3, "@.^"));
    editor.click("answer.1");
    editor.click(Cell{6, 2});
    EXPECT_EQ(rows_of(saved())[2], "#.@.^.#............#");
}

TEST_F(Job, Settings) {
    editor.choose("menu.edit", "project.settings");
    editor.click("settings.mode");
    editor.click("choice.1");
    editor.enter("settings.frame_rate", "50");
    editor.press("Escape");
    const PlayRules rules = saved().settings->play;
    EXPECT_EQ(rules.mode, Mode::snake);
    EXPECT_EQ(rules.frame_rate, 50);
}

} // namespace
} // namespace phasewright::testing
