#include "editor/session/files/dropped_files.h"
#include "tests/support/files.h"
#include "tests/support/text_project.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace phasewright::session {
namespace {

class DroppedReplay : public ::testing::Test {
protected:
    /// Gives what the user is told.
    std::string drop(const testing::Rows& rows, std::string_view text) {
        editor.session.open(testing::project_of(rows), folder.path());
        take_dropped_file(editor, folder.write("from Ana.REPLAY", text));
        return describe(editor.session.dialogue().take_notices().at(0));
    }

    static constexpr std::string_view stuck = R"({"format": 1, "phase": "fase1", "seed": 0,
        "outcome": "playing", "frames": 60, "inputs": [[60, "right"]]})";
    testing::TempDir folder;
    Editor editor;
};

TEST_F(DroppedReplay, PausesWhereTheRunEndedAndCanBeWatched) {
    EXPECT_THAT(drop({"@..#E"}, stuck),
                ::testing::HasSubstr("from Ana.REPLAY: stopped after 1.0 s (frame 60) in fase1"));
    EXPECT_TRUE(editor.play.paused());
    EXPECT_EQ(editor.play.run()->state().walker.cell, (Cell{2, 0}));
    editor.play.seek(8);
    EXPECT_EQ(editor.play.run()->state().walker.cell, (Cell{1, 0}));
    EXPECT_FALSE(editor.session.unsaved());
}

TEST_F(DroppedReplay, SaysThatTheGameHasChangedSince) {
    EXPECT_THAT(drop({"@...E"}, stuck), ::testing::HasSubstr("first differs on frame 32"));
}

TEST_F(DroppedReplay, NamesAFileThatIsNoReplay) {
    EXPECT_THAT(drop({"@.E"}, "hello"), ::testing::HasSubstr("from Ana.REPLAY:1:"));
    EXPECT_FALSE(editor.play.live());
}

} // namespace
} // namespace phasewright::session
