#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace phasewright::cli {
namespace {

struct PhasecPaint : ::testing::Test {
    testing::Finished paint(const std::string& source, const std::string& phase,
                            const std::string& at, const std::string& glyph) const {
        return testing::run_phasec(
            {"paint", source, "--phase", phase, "--at", at, "--glyph", glyph}, folder.path());
    }

    testing::TempDir folder;
};

TEST_F(PhasecPaint, SetsOneCellAndMakesNoProject) {
    folder.write("game.c", "int map[2][3] = {{0x01,0x01,0x01}, {0x01,0x00,0x01}};\n");
    EXPECT_EQ(paint(".", "map", "1,1", "0x1A").exit_code, 0);
    EXPECT_EQ(paint("game.c", "map", "0,0", "12").exit_code, 0);
    EXPECT_EQ(folder.read("game.c"), "int map[2][3] = {{0x0c,0x01,0x01}, {0x01,0x1a,0x01}};\n");
    folder.write("a.txt", "#####\r\n#@..#\r\n#####");
    EXPECT_EQ(paint("a.txt", "a", "2,1", "\"").exit_code, 0);
    EXPECT_EQ(folder.read("a.txt"), "#####\r\n#@\".#\r\n#####");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST_F(PhasecPaint, RefusesACellOrAGlyphThatTheLevelCannotHave) {
    const std::string text = "1,1,1\n1,0,1\n";
    folder.write("a.csv", text);
    EXPECT_THAT(paint("a.csv", "a", "3,0", "1").err,
                ::testing::HasSubstr("its cells are 0,0 to 2,1"));
    EXPECT_EQ(paint("a.csv", "a", "1;1", "1").exit_code, 2);
    EXPECT_EQ(paint("a.csv", "a", "1,1", "#").exit_code, 1);
    EXPECT_EQ(paint("a.csv", "b", "1,1", "1").exit_code, 1);
    EXPECT_EQ(folder.read("a.csv"), text);
}

TEST_F(PhasecPaint, SavesAProjectsLevel) {
    testing::run_phasec({"new", "game"}, folder.path());
    EXPECT_EQ(paint("game", "fase1", "0,0", ".").exit_code, 0);
    EXPECT_THAT(folder.read("game/fases/fase1.txt"),
                ::testing::HasSubstr(".###################\n"));
}

} // namespace
} // namespace phasewright::cli
