// The sample games in C, Pascal and BASIC, built by real compilers and played by typed keys.
#include "tests/support/basic.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace phasewright {
namespace {

struct Walk {
    std::string keys;
    std::string ending;
};

/// A key to the left, a door to the right, an item behind it, and stairs; then a guard's beat.
class Consumers : public ::testing::Test {
protected:
    void SetUp() override {
        folder.write("phasewright.toml", R"(format = 1
phases = ["top.txt", "cellar.txt"]
play = { step_frames = 2 }
tile = [
  { glyph = "." }, { glyph = "#", role = "solid" }, { glyph = "^", role = "hazard" },
  { glyph = "@", role = "start" }, { glyph = "E", role = "exit" }, { glyph = "*", role = "item" },
  { glyph = "k", role = "key", group = "a" }, { glyph = "D", role = "door", group = "a" },
  { glyph = ">", role = "stairs_down" }, { glyph = "<", role = "stairs_up" },
]
)");
        folder.write("top.txt", "#####\nk@D*>\n#^###\n");
        folder.write("cellar.txt", "#####\n#<.E#\n#####\n");
        folder.write(
            "cellar.phase.toml",
            R"(route = [{ name = "beat", speed = 16, nodes = [{ at = [48, -48] }, { at = [48, 112] }] }]
wave = [{ name = "guard", route = "beat", count = 1 }]
)");
        const testing::Finished exported = testing::run_phasec(
            {"export", "-o", ".", "--target", "c", "--target", "pascal", "--target", "basic"},
            folder.path());
        ASSERT_EQ(exported.exit_code, 0) << exported.err;
    }

    static std::string sample(const std::string& name) {
        return path_text(testing::source_dir() / "samples" / name);
    }

    void expect_every_ending(const testing::Words& compile, const std::string& program) {
        const testing::Finished built = testing::run(compile, folder.path());
        ASSERT_EQ(built.exit_code, 0) << built.out << built.err;
        for (const Walk& walk : {win,
                                 {"wdddq", "You left in top, with 0 items."},
                                 {"sq", "You stepped on a trap in top"},
                                 {"adddd....q", "You were caught in cellar"}}) {
            const std::string screen = testing::run({folder / program}, {}, walk.keys).out;
            EXPECT_NE(screen.find(walk.ending), std::string::npos) << walk.keys << '\n' << screen;
        }
    }

    testing::TempDir folder;
    const Walk win{"waaddddddq", "You found the exit in cellar, with 1 items."};
};

TEST_F(Consumers, TheCGameWalksThePhases) {
    expect_every_ending({"gcc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-I.",
                         sample("c/walker.c"), "-o", "walker"},
                        "walker");
}

TEST_F(Consumers, ThePascalRoguelikeTakesTheStairs) {
    expect_every_ending({"fpc", "-Cr", "-Co", "-Fu.", "-FE.", sample("pascal/rogue.pas")}, "rogue");
}

TEST_F(Consumers, TheBasicWalkerFindsTheExit) {
    folder.write(
        "GAME.BAS",
        testing::run({"sort", "-n", folder / "levels.bas", sample("basic/walker.bas")}).out);
    const std::string screen = testing::run_basic(folder.path(), "GAME.BAS", win.keys).out;
    EXPECT_NE(screen.find(win.ending), std::string::npos) << screen;
}

} // namespace
} // namespace phasewright
