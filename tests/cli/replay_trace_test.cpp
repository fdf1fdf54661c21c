#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gtest/gtest.h>

namespace phasewright::testing {
namespace {

class PlayCommands : public ::testing::Test {
protected:
    PlayCommands() {
        folder.write("phasewright.toml", R"(format = 1
phases = ["one.txt"]
tile = [{ glyph = "@", role = "start" }, { glyph = "E", role = "exit" },
        { glyph = "#", role = "solid" }]
)");
        folder.write("one.txt", "@.E\n...\n...\n");
        folder.write("one.phase.toml", R"(
route = [{ name = "r", nodes = [{ at = [0, 80] }, { at = [4, 80], frames = 2 }] }]
wave = [{ name = "w", route = "r", start = 1, count = 2, spacing = 2 }]
)");
        folder.write("win.replay", R"({"format": 1, "phase": "one", "seed": 0, "outcome": "won",
"frames": 16, "inputs": [[16, "right"]], "checks": [{"frame": 0, "at": [0, 0], "move": [1, 0]}]})");
    }

    Finished phasec(testing::Words arguments) const {
        return run_phasec(std::move(arguments), folder.path());
    }

    TempDir folder;
};

TEST_F(PlayCommands, ReplayPassesUntilTheLevelChangesUnderTheRun) {
    EXPECT_EQ(phasec({"replay", ".", "win.replay"}).out,
              "win.replay: passes, won after 0.3 s (frame 16)\n");
    folder.write("one.txt", "@.#\n...\n..E\n");
    const Finished failed = phasec({"replay", ".", "win.replay"});
    EXPECT_EQ(failed.exit_code, 1);
    EXPECT_TRUE(failed.err.starts_with("win.replay: error: first differs on frame 9:"))
        << failed.err;
}

TEST_F(PlayCommands, ReplayNamesABrokenFileAndStillPlaysTheOthers) {
    folder.write("cut.replay", folder.read("win.replay").substr(0, 20));
    const Finished finished = phasec({"replay", ".", "cut.replay", "win.replay"});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_TRUE(finished.err.starts_with("cut.replay:1:21: error: the file is cut off"))
        << finished.err;
    EXPECT_TRUE(finished.out.starts_with("win.replay: passes"));
}

TEST_F(PlayCommands, TracePrintsEachLiveSpriteOnEachFrameInTableUnits) {
    EXPECT_EQ(phasec({"trace", ".", "--phase", "one", "--frames", "5"}).out, "frame,sprite,x,y\n"
                                                                             "1,0,0,20480\n"
                                                                             "2,0,512,20480\n"
                                                                             "3,0,1024,20480\n"
                                                                             "3,1,0,20480\n"
                                                                             "4,1,512,20480\n");
    EXPECT_EQ(phasec({"trace", ".", "--phase", "two", "--frames", "5"}).exit_code, 1);
    EXPECT_EQ(phasec({"trace", ".", "--frames", "-1"}).exit_code, 2);
}

TEST_F(PlayCommands, TraceFailsRatherThanLeaveAWaveOut) {
    folder.write("one.phase.toml", "wave = [{ name = 'w', route = 'gone' }]");
    const Finished finished = phasec({"trace", ".", "--frames", "5"});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_EQ(finished.out, "");
}

} // namespace
} // namespace phasewright::testing
