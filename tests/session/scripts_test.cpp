#include "editor/session/play/scenery.h"
#include "tests/session/paint/painter.h"
#include "tests/support/files.h"
#include "tests/support/rule_projects.h"

#include <gmock/gmock.h>

namespace phasewright::session {
namespace {

using ::testing::HasSubstr;
using testing::Rows;

/// A project on disk whose `x` has a script.
class ScriptsInEditor : public ::testing::Test {
protected:
    ScriptsInEditor() {
        folder.write("phasewright.toml", R"(format = 1
phases = ["room.txt"]
tile = [
  { glyph = "." }, { glyph = "#", role = "solid" }, { glyph = "@", role = "start" },
  { glyph = "E", role = "exit" }, { glyph = "x", role = "marker", script = "x.lua" },
  { glyph = "~", name = "thin ice", behaviour = "ice" },
]
)");
        folder.write("room.txt", "#######\n#@x~.E#\n#######\n");
        folder.write("x.lua", "function enter() game.vars.n = 1 end\n");
        editor.files.open(folder.path());
        wait(1);
    }

    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            session.update(session.now() + 1.00001 / 60);
        }
    }
    void wait_until(const std::function<bool()>& done) {
        for (wait(1); !done(); wait(1)) {
            if (!session.wake_time()) {
                session.inbox().wait();
            }
        }
    }
    void write_script(const std::string& text) {
        folder.write("x.lua", text);
        wait_until([&] { return session.committed().scripts->at("x.lua") == text; });
        wait(1);
    }
    void walk_right(int frames) {
        editor.toolbox.press_key({"Right"});
        wait(frames);
        editor.toolbox.release_key({"Right"});
    }
    analysis::Problems problems() {
        wait_until([&] { return !editor.analysis.busy(); });
        return editor.analysis.problems();
    }
    const runtime::State& state() const { return editor.play.run()->state(); }

    testing::TempDir folder;
    Editor editor;
    Session& session = editor.session;
};

TEST_F(ScriptsInEditor, AChangedScriptIsNoEditAndUndoDoesNotBringBackTheOldOne) {
    write_script("function enter() end");
    EXPECT_FALSE(session.unsaved());
    EXPECT_FALSE(session.history().can_undo());
    editor.scripts.set_behaviour(testing::tile_of(session.project(), "~"), "conveyor");
    write_script("function bump() end");
    session.run("edit.undo");
    wait(1);
    EXPECT_EQ(session.committed().scripts->at("x.lua"), "function bump() end");
    EXPECT_FALSE(session.unsaved());
    EXPECT_TRUE(session.history().can_redo());
}

TEST_F(ScriptsInEditor, AnErrorPausesTheRunWhichGoesOnOnceTheScriptIsCorrected) {
    write_script("function enter()\n  game.sya('hello')\nend");
    session.run("play.start");
    walk_right(20);
    ASSERT_TRUE(editor.play.paused());
    EXPECT_EQ(state().outcome, runtime::Outcome::playing);
    ASSERT_EQ(problems().size(), 1U);
    EXPECT_EQ(problems()[0].place.line, 2);
    EXPECT_THAT(problems()[0].place.file, HasSubstr("x.lua"));

    write_script("function enter() game.vars.n = 7 end");
    EXPECT_TRUE(problems().empty());
    ASSERT_TRUE(editor.play.paused());
    session.run("play.start");
    walk_right(60);
    EXPECT_EQ(state().outcome, runtime::Outcome::won);
    EXPECT_EQ(state().variables.at(0).value, 7);
}

TEST_F(ScriptsInEditor, AnErrorThatOnlyARunMeetsIsAProblemToo) {
    write_script("function enter() assert(game.player.dx == 1) end");
    folder.write("room.txt", "########\n#@xE...#\n########\n");
    wait_until([&] { return session.phase().size().width == 8; });
    session.edit_phase("Paint", [&](model::Phase& phase) {
        phase.grid().set({5, 1}, testing::tile_of(session.project(), "x"));
    });
    const std::size_t before = problems().size();
    editor.play.start_on({6, 1});
    editor.toolbox.press_key({"Left"});
    wait(20);
    ASSERT_EQ(problems().size(), before + 1);
    EXPECT_EQ(problems()[0].check, "script-error");
}

TEST_F(ScriptsInEditor, RewindingUndoesCellsAndVariablesOnTheStage) {
    write_script("function enter() game.vars.n = 1 game.set(4, 1, '#') end");
    session.run("play.start");
    walk_right(20);
    Scenery scenery;
    const auto shown = [&] {
        return scenery
            .of(editor.play.played(), editor.appearance.look(), editor.play.run()->game(), state())
            .grid()
            .at({4, 1});
    };
    EXPECT_EQ(shown(), testing::tile_of(session.project(), "#"));
    editor.play.seek(3);
    EXPECT_EQ(shown(), testing::tile_of(session.project(), "."));
    EXPECT_TRUE(state().variables.empty());
}

TEST_F(ScriptsInEditor, CopyToProjectNeverReplacesAFileAndPlaysAsBefore) {
    folder.write("rules/thin_ice.lua", "-- mine");
    editor.painting.choose_tile(testing::tile_of(session.project(), "~"));
    session.run("script.copy");
    session.run("file.save");
    EXPECT_EQ(folder.read("rules/thin_ice.lua"), "-- mine");
    const model::Project saved = storage::open(folder.path()).value().project;
    const model::Tile& tile = (*saved.legend)[testing::tile_of(saved, "~")];
    EXPECT_EQ(tile.behaviour, "");
    EXPECT_EQ(folder.read(tile.script), model::find_behaviour("ice")->script);
    session.run("play.start");
    walk_right(10);
    wait(60);
    EXPECT_EQ(state().walker.cell, (Cell{4, 1}));
}

TEST_F(ScriptsInEditor, ANewScriptOfAnUntitledProjectAsksForAFolderAndHasNoError) {
    editor.files.open_template("blank");
    editor.painting.choose_tile(testing::tile_of(session.project(), "#"));
    session.run("script.new");
    session.dialogue().answer(0);
    session.dialogue().take_file_request().value_or(FileRequest{}).chosen(folder / "new");
    EXPECT_THAT(folder.read("new/rules/wall.lua"), HasSubstr("function bump"));
    EXPECT_TRUE(problems().empty());
}

TEST_F(ScriptsInEditor, AMissingScriptIsAProblemAndSaveAsTakesScriptsAlong) {
    editor.files.save_as(folder / "copy");
    EXPECT_EQ(folder.read("copy/x.lua"), folder.read("x.lua"));
    wait(1);
    std::filesystem::remove(folder / "copy/x.lua");
    wait_until([&] { return !session.committed().scripts->at("x.lua"); });
    EXPECT_THAT(problems().at(0).message, HasSubstr("does not exist"));
}

TEST(LinkByDragging, ASwitchLinksToAGateFromEitherEndAndMovesOntoAFreeCell) {
    testing::Painter editor({"@.....", "......"});
    const auto place = [&](std::string_view name, Cell cell) {
        editor.scripts.choose_tile(*model::find_behaviour(name));
        editor.click(cell);
    };
    const auto end_of = [&](Cell cell) {
        const std::string link = model::link_of(*editor.project().legend, editor.thing(cell));
        return model::Links(editor.project()).follow(link, 0).value_or(model::Destination{}).at;
    };
    place("switch", {1, 0});
    place("gate", {3, 0});
    place("gate", {5, 0});
    editor.drag({1, 0}, {3, 0});
    EXPECT_EQ(end_of({1, 0}), (Cell{3, 0}));
    editor.drag({5, 0}, {1, 0});
    editor.drag({1, 0}, {1, 1});
    EXPECT_EQ(end_of({1, 1}), (Cell{5, 0}));

    place("teleporter", {2, 1});
    place("teleporter", {4, 1});
    editor.drag({2, 1}, {4, 1});
    EXPECT_EQ(end_of({4, 1}), (Cell{2, 1}));
    editor.keys({"Ctrl+Z"});
    EXPECT_EQ(end_of({2, 1}), Cell{});
}

} // namespace
} // namespace phasewright::session
