#include "editor/session/editor.h"
#include "editor/session/files/dropped_files.h"
#include "tests/support/files.h"
#include "tests/support/text_project.h"

#include <gtest/gtest.h>

namespace phasewright::session {
namespace {

std::string level_with(const std::string& row) {
    return "#####\n" + row + "\n#####\n";
}

/// A game's folder of two levels, open in an editor that keeps backups.
class GameFolder : public ::testing::Test {
protected:
    GameFolder() {
        folder_.write("game/a.txt", level_with("#@..#"));
        folder_.write("game/b.txt", level_with("#..E#"));
        start();
        editor_->files.open(folder_ / "game");
        session().update(++now_);
    }

    /// Starts again with the recovery copies as they are at this moment.
    void kill_and_start() {
        const auto all = std::filesystem::copy_options::recursive;
        std::filesystem::copy(folder_ / "state", folder_ / "at the kill", all);
        editor_ = nullptr;
        std::filesystem::remove_all(folder_ / "state");
        std::filesystem::rename(folder_ / "at the kill", folder_ / "state");
        start();
    }

    /// Whatever ran before ends with no question, as on a signal.
    void start() {
        Host host;
        host.quit = [this] { quit_ = true; };
        editor_ = nullptr;
        editor_ = std::make_unique<Editor>(host);
        editor_->backups.keep_in(folder_ / "state");
    }

    Session& session() { return editor_->session; }
    std::string row(int phase) { return testing::rows_of(session().project(), phase)[1]; }
    std::string asked() {
        const Question* question = session().dialogue().question();
        return question != nullptr ? question->title : "";
    }
    std::string said() {
        const std::vector<Error> notices = session().dialogue().take_notices();
        return notices.empty() ? "" : notices.back().message;
    }

    void answer(const std::string& label) {
        const Question* question = session().dialogue().question();
        ASSERT_NE(question, nullptr);
        const auto given = std::ranges::find(question->answers, label, &Answer::label);
        session().dialogue().answer(static_cast<int>(given - question->answers.begin()));
    }

    void paint_wall(int phase) {
        session().edit("Paint", [&](model::Project& project) {
            project.edit_phase(phase).grid().set({2, 1}, testing::tile_of(project, "#"));
        });
    }

    void run_until(const std::function<bool()>& done) {
        for (session().update(++now_); !done(); session().update(now_ += 10)) {
            if (!session().wake_time()) {
                session().inbox().wait();
            }
        }
    }

    /// Returns once the editor has said or asked something about it.
    std::string change_outside(const std::string& name, const std::string& text) {
        said();
        session().update(++now_);
        folder_.write(name, text);
        std::string reaction;
        run_until([&] { return !(reaction = asked() + said()).empty(); });
        return reaction;
    }

    testing::TempDir folder_;
    std::unique_ptr<Editor> editor_;
    double now_ = 0;
    bool quit_ = false;
};

std::string code_with(const std::string& comment, const std::string& row) {
    return "# " + comment + "\nlevel = [\n  '#####',\n  '" + row + "',\n  '#####']\n";
}

class GameInCode : public GameFolder {
protected:
    GameInCode() {
        editor_->files.open(folder_.write("code/game.py", code_with("old", "#@..#")));
        session().update(++now_);
    }
};

TEST_F(GameInCode, UnsavedCellsJoinEditsToTheCodeAndToOtherCells) {
    paint_wall(0);
    change_outside("code/game.py", code_with("new\n\n", "#@.E#"));
    EXPECT_EQ(asked(), "");
    EXPECT_EQ(row(0), "#@#E#");
    session().run("file.save");
    EXPECT_EQ(folder_.read("code/game.py"), code_with("new\n\n", "#@#E#"));
}

TEST_F(GameInCode, KeepingMyCellKeepsTheirCode) {
    paint_wall(0);
    EXPECT_EQ(change_outside("code/game.py", code_with("new", "#@$.#")),
              "Changed here and on disk");
    answer("Keep Mine");
    session().run("file.save");
    EXPECT_EQ(folder_.read("code/game.py"), code_with("new", "#@#.#"));
}

TEST_F(GameInCode, UndoingAReloadNeverBringsBackOldCode) {
    change_outside("code/game.py", code_with("new", "#@$.#"));
    session().run("edit.undo");
    session().run("file.save");
    EXPECT_EQ(folder_.read("code/game.py"), code_with("new", "#@..#"));
}

TEST_F(GameInCode, CodeThatCannotBeReadIsNeverReplaced) {
    paint_wall(0);
    change_outside("code/game.py", "level = load()\n");
    session().run("file.save");
    EXPECT_EQ(asked(), "The project was not saved");
    EXPECT_EQ(folder_.read("code/game.py"), "level = load()\n");
}

TEST_F(GameInCode, TheUserPicksAmongUnsureGrids) {
    const std::string row = "[0,0,1,1,0],";
    folder_.write("code/more.py", "thing = [" + row + row + row + row + "]\n");
    editor_->files.open(folder_ / "code");
    LevelPicker& picker = editor_->level_picker;
    ASSERT_EQ(picker.choices().size(), 2);
    EXPECT_FALSE(picker.choices()[1].picked);
    picker.set_picked(0, false);
    EXPECT_NE(picker.why_not(), "");
    picker.set_picked(1, true);
    picker.accept();
    session().run("file.save");
    editor_->files.open(folder_ / "code");
    EXPECT_EQ(session().project().phase(0).name, "thing");
    session().run("file.levels_in_code");
    picker.set_picked(0, true);
    picker.accept();
    EXPECT_EQ(session().project().phase(1).name, "level");
    EXPECT_TRUE(session().unsaved());
}

TEST_F(GameFolder, AsksBeforeClosingWithUnsavedWork) {
    paint_wall(0);
    session().run("file.quit");
    session().run("file.quit");
    answer("Cancel");
    EXPECT_EQ(asked(), "");
    EXPECT_FALSE(quit_);
    session().run("file.quit");
    answer("Save");
    EXPECT_TRUE(quit_);
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@#.#"));
    EXPECT_EQ(editor_->files.recent(), std::vector{folder_ / "game"});
}

TEST_F(GameFolder, ReloadsAChangedFileAsOneUndoStep) {
    change_outside("game/a.txt", level_with("#@$$#"));
    EXPECT_EQ(row(0), "#@$$#");
    EXPECT_FALSE(session().unsaved());
    session().run("edit.undo");
    EXPECT_EQ(row(0), "#@..#");
    session().run("file.save");
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@..#"));
}

TEST_F(GameFolder, JoinsChangesToDifferentFiles) {
    paint_wall(1);
    change_outside("game/a.txt", level_with("#@$$#"));
    EXPECT_EQ(row(0) + row(1), "#@$$##.#E#");
    EXPECT_TRUE(session().unsaved());
}

TEST_F(GameFolder, LosesNeitherSideOfAConflict) {
    paint_wall(0);
    change_outside("game/a.txt", level_with("#@$$#"));
    answer("Decide Later");
    session().run("file.save");
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@$$#"));
    answer("Keep Mine");
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@#.#"));

    editor_->backups.restore(editor_->backups.versions().at(1));
    EXPECT_EQ(row(0), "#@$$#");
    change_outside("game/a.txt", level_with("#@**#"));
    answer("Load Theirs");
    EXPECT_EQ(row(0), "#@**#");
    session().run("edit.undo");
    EXPECT_EQ(row(0), "#@$$#");
}

TEST_F(GameFolder, KeepsTheLastGoodVersionOfAHalfWrittenFileAndDoesNotOverwriteIt) {
    session().run("file.save");
    EXPECT_TRUE(change_outside("game/phasewright.toml", "format = [").starts_with("not reloaded"));
    paint_wall(0);
    session().run("file.save");
    answer("Cancel");
    EXPECT_EQ(folder_.read("game/phasewright.toml"), "format = [");
    session().run("file.save");
    folder_.write("game/phasewright.toml.old", "an earlier copy");
    answer("Replace");
    EXPECT_EQ(asked(), "Saved, with 1 warning");
    EXPECT_EQ(folder_.read("game/phasewright.toml.old"), "an earlier copy");
    EXPECT_EQ(folder_.read("game/phasewright.toml.2.old"), "format = [");
    EXPECT_TRUE(editor_->files.read_again());
}

TEST_F(GameFolder, ReloadsADroppedPictureButNotAHalfWrittenOne) {
    const auto png = [](int side) {
        return formats::encode_png(formats::Image::filled(side, side));
    };
    take_dropped_file(*editor_, folder_.write("game/wall.png", png(2)));
    const model::Tile& tile = (*session().project().legend)[editor_->painting.tile()];
    const std::string path = tile.picture.image;
    const auto width = [&] { return editor_->appearance.pictures()->get(path).image->width; };
    EXPECT_EQ(width(), 2);
    change_outside("game/wall.png", png(3).substr(0, 30));
    EXPECT_EQ(width(), 2);
    folder_.write("game/wall.png", png(3));
    run_until([&] { return width() == 3; });
}

TEST_F(GameFolder, OffersUnsavedWorkBackAfterACrashButNotWhileItsEditorRuns) {
    paint_wall(0);
    run_until([&] { return editor_->backups.up_to_date(); });
    Editor second;
    second.backups.keep_in(folder_ / "state");
    EXPECT_EQ(second.session.dialogue().question(), nullptr);

    start();
    folder_.write("game/b.txt", level_with("#$$E#"));
    answer("Recover");
    EXPECT_EQ(row(0) + row(1), "#@#.##$$E#");
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@..#"));
    session().run("file.save");
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@#.#"));
    start();
    EXPECT_EQ(asked(), "");
}

TEST_F(GameFolder, KeepsAnEditMadeJustBeforeItIsToldToEnd) {
    paint_wall(0);
    start();
    answer("Recover");
    EXPECT_EQ(row(0), "#@#.#");
}

TEST_F(GameFolder, AsksAboutAFileThatChangedBeforeOrAfterItsEditsWereRecovered) {
    for (const std::string when : {"before the start", "before Recover", "after a second kill"}) {
        folder_.write("game/a.txt", level_with("#@..#"));
        ASSERT_TRUE(editor_->files.open_now(folder_ / "game"));
        paint_wall(0);
        const auto edit_at = [&](const std::string& now) {
            if (now == when) {
                folder_.write("game/a.txt", level_with("#@$$#"));
            }
        };
        run_until([&] { return editor_->backups.up_to_date(); });
        edit_at("before the start");
        kill_and_start();
        edit_at("before Recover");
        answer("Recover");
        kill_and_start();
        edit_at("after a second kill");
        answer("Recover");
        session().update(++now_);
        EXPECT_EQ(asked(), "Changed here and on disk") << when;
        answer("Decide Later");
        session().run("file.save");
        EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@$$#"));
        answer("Keep Mine");
        EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@#.#"));
    }
}

TEST_F(GameFolder, NeverOffersWorkThatHasBeenSaved) {
    paint_wall(0);
    start();
    answer("Recover");
    session().run("file.save");
    paint_wall(1);
    session().run("file.save");
    kill_and_start();
    EXPECT_EQ(asked(), "");
}

TEST_F(GameFolder, KeepsTheirVersionBesideTheFileWhenNoVersionCanBeKept) {
    folder_.write("state/versions", "a file in the way");
    paint_wall(0);
    change_outside("game/a.txt", level_with("#@$$#"));
    answer("Keep Mine");
    session().run("file.save");
    EXPECT_EQ(asked(), "Saved, with 1 warning");
    EXPECT_EQ(folder_.read("game/a.txt.old"), level_with("#@$$#"));
}

TEST_F(GameFolder, OffersTheWorkOfAnEditorThatWasStillDyingAtTheStart) {
    paint_wall(0);
    run_until([&] { return editor_->backups.up_to_date(); });
    std::unique_ptr<Editor> dying = std::move(editor_);
    start();
    session().update(++now_);
    EXPECT_EQ(asked(), "");
    dying = nullptr;
    session().update(++now_);
    EXPECT_EQ(asked(), "Recover unsaved work?");
}

TEST_F(GameFolder, RecoversAnUntitledProjectUnlessItWasGivenUp) {
    session().run("file.new");
    paint_wall(0);
    const std::string painted = row(0);
    run_until([&] { return editor_->backups.up_to_date(); });
    start();
    answer("Recover");
    EXPECT_EQ(row(0), painted);
    EXPECT_TRUE(editor_->files.untitled() && session().unsaved());
    session().run("file.quit");
    answer("Don't Save");
    start();
    EXPECT_EQ(asked(), "");
}

TEST_F(GameFolder, KeepsTheEditsAndOffersSaveAsWhenSavingFails) {
    paint_wall(0);
    folder_.write("game/.phasewright-plan/in the way", "");
    session().run("file.save");
    EXPECT_TRUE(session().unsaved());
    answer("Save As…");
    session().dialogue().take_file_request().value().chosen(folder_ / "copy");
    EXPECT_EQ(folder_.read("copy/a.txt"), level_with("#@#.#"));
    EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@..#"));
    EXPECT_FALSE(session().unsaved());
}

TEST_F(GameFolder, DeletesTheFileOfARemovedPhaseOnlyWhenAsked) {
    for (const std::string choice : {"Remove, Keep Files", "Remove and Delete"}) {
        session().run("phase.remove");
        answer(choice);
        session().run("file.save");
        EXPECT_EQ(exists(folder_ / "game/a.txt"), choice == "Remove, Keep Files");
        session().run("edit.undo");
        session().run("file.save");
        EXPECT_EQ(folder_.read("game/a.txt"), level_with("#@..#"));
    }
}

TEST_F(GameFolder, AsksForAnEncodingAndThenRefusesWhatItCannotHold) {
    editor_->files.open(folder_.write("dos/c.txt", level_with("#\xB0\x86.#")));
    answer("cp866");
    EXPECT_EQ(row(0), "#░Ж.#");
    editor_->text.type(level_with("#ñ..#"));
    EXPECT_TRUE(editor_->text.typing_fault());
    editor_->text.convert_to("latin-1");
    editor_->text.convert_to("utf-8");
    session().run("file.save");
    EXPECT_EQ(folder_.read("dos/c.txt"), level_with("#░Ж.#"));
}

TEST_F(GameFolder, KeepsThePreferencesThatAnotherWindowSaved) {
    const std::filesystem::path file = folder_ / "preferences.txt";
    Preferences one = Preferences::load(file);
    Preferences other = Preferences::load(file);
    one.set_number("scale", 2);
    other.set_texts("recent", {"cave"});
    ASSERT_TRUE(one.save() && other.save());
    EXPECT_EQ(Preferences::load(file).number("scale", 1), 2);
    EXPECT_EQ(Preferences::load(file).texts("recent"), std::vector<std::string>{"cave"});
}

TEST_F(GameFolder, OpensASampleAsAnUnsavedCopy) {
    editor_->files.open(testing::source_dir() / "samples/maze");
    paint_wall(0);
    session().run("file.save");
    EXPECT_TRUE(editor_->files.untitled());
    EXPECT_TRUE(session().dialogue().take_file_request());
}

} // namespace
} // namespace phasewright::session
