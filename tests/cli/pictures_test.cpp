#include "formats/image.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace phasewright::cli {
namespace {

using ::testing::HasSubstr;

/// A grid of numbers, and a sheet whose cells are red, lime, blue and white.
class NumberedGame : public ::testing::Test {
protected:
    NumberedGame() {
        folder.write("game/level1.csv", "1,1,1,1\n1,2,3,1\n1,4,2,1\n1,1,1,1\n");
        testing::run({"convert", "-size", "16x16", "xc:red", "xc:lime", "xc:blue", "xc:white",
                      "+append", "game/tiles.xpm"},
                     folder.path());
    }

    testing::Finished phasec(const testing::Words& words) const {
        return testing::run_phasec(words, folder.path());
    }
    Colour drawn_at(Cell cell, const std::string& frame = "0") const {
        phasec({"render", "game", "--frame", frame, "-o", "drawn.png"});
        const formats::Image image = formats::read_image(folder / "drawn.png").value();
        return image.at(cell.x * image.width / 4, cell.y * image.height / 4);
    }

    const testing::TempDir folder;
};

TEST_F(NumberedGame, SheetAloneSaysItsGuessAndWritesNothing) {
    EXPECT_EQ(phasec({"sheet", "game/tiles.xpm"}).out,
              "game/tiles.xpm: 4x1 cells of 16x16 pixels, margin 0, spacing 0\n");
    EXPECT_FALSE(std::filesystem::exists(folder / "game/phasewright.toml"));
}

TEST_F(NumberedGame, SheetMapsTheNumbersAndASecondRunCorrectsTheFirst) {
    EXPECT_THAT(phasec({"sheet", "game/tiles.xpm", "game"}).out, HasSubstr("counting from 1"));
    EXPECT_EQ(drawn_at({2, 1}), (Colour{0, 0, 255}));
    EXPECT_EQ(phasec({"sheet", "game/tiles.xpm", "game", "--first", "0"}).exit_code, 0);
    EXPECT_EQ(drawn_at({2, 1}), white);
}

TEST_F(NumberedGame, SheetRefusesWhatCannotBeMapped) {
    EXPECT_THAT(phasec({"sheet", "gone.png", "game"}).err, HasSubstr("gone.png: error:"));
    EXPECT_THAT(phasec({"sheet", "game/tiles.xpm", "game", "--first", "50"}).err,
                HasSubstr("no tile has a number from 50 to 53"));
    EXPECT_EQ(phasec({"sheet", "game/tiles.xpm", "game", "--width", "0"}).exit_code, 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "game/phasewright.toml"));
}

TEST_F(NumberedGame, RenderDrawsTheFrameAskedForAndCheckFindsAMissingOne) {
    folder.write("game/phasewright.toml", R"(format = 1
phases = ["level1.csv"]
[[tile]]
glyph = "1"
frames = [{ image = "tiles.xpm", part = [0, 0, 1, 1], ticks = 2 },
          { image = "tiles.xpm", part = [63, 0, 1, 1], ticks = 1 },
          { image = "gone.png", ticks = 1 }]
)");
    EXPECT_EQ(drawn_at({0, 0}, "1"), (Colour{255, 0, 0}));
    EXPECT_EQ(drawn_at({0, 0}, "6"), white);
    EXPECT_THAT(phasec({"check", "game"}).err, HasSubstr("gone.png"));
}

} // namespace
} // namespace phasewright::cli
