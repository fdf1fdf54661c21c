// What phasec says and does while a game's rules are only guessed.
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace phasewright::testing {
namespace {

class GuessedRules : public ::testing::Test {
protected:
    nlohmann::json json_of(const std::string& command) const {
        return nlohmann::json::parse(run_phasec({command, ".", "--json"}, game.path()).out);
    }

    TempDir game;
};

TEST_F(GuessedRules, InfoGivesTheModeAndEachTilesRoleAndPicture) {
    game.write("map.txt", "#####\n#@.E#\n#####\n");
    game.write("wall.xpm", "/* XPM */\nchar *x[] = {\"1 1 1 1\", \"a c red\", \"a\"};\n");
    const nlohmann::json info = json_of("info");
    EXPECT_EQ(info["mode"], "explore");
    EXPECT_EQ(info["tiles"][0]["glyph"], "#");
    EXPECT_EQ(info["tiles"][0]["role"], "solid");
    EXPECT_EQ(info["tiles"][0]["image"], "wall.xpm");
    EXPECT_FALSE(info["tiles"][1].contains("image"));
}

TEST_F(GuessedRules, TheVerdictSaysWhatItAssumesUntilThereIsAProject) {
    game.write("map.txt", "#####\n#@.E#\n#####\n");
    EXPECT_EQ(json_of("solve")["assumes"],
              "This assumes guessed rules: the kind of game is explore, the goal is exit.");
    game.write("phasewright.toml", "format = 1\nphases = [\"map.txt\"]\n");
    EXPECT_FALSE(json_of("solve").contains("assumes"));
}

TEST_F(GuessedRules, FixesInventNothingCloseNoTunnelAndWriteNoProject) {
    game.write("map1.txt", "#######\n#..>..#\n.......\n#.....#\n#######\n");
    game.write("map2.txt", "###.###\n#.....#\n#.....#\n#######\n");
    run_phasec({"check", ".", "--fix"}, game.path());
    EXPECT_EQ(game.read("map1.txt"), "#######\n#..>..#\n.......\n#.....#\n#######\n");
    EXPECT_EQ(game.read("map2.txt"), "#######\n#.....#\n#.....#\n#######\n");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(game.path()), {}), 2);
}

TEST_F(GuessedRules, AnUntouchedGameGetsAHandfulOfWarnings) {
    for (int level = 1; level <= 30; ++level) {
        game.write("level" + std::to_string(level) + ".txt", "#######\n#...#.#\n#######\n");
        game.write("level-notes" + std::to_string(level) + ".txt", "");
    }
    const nlohmann::json found = json_of("check");
    EXPECT_THAT(found["warnings"].get<int>(), ::testing::AllOf(::testing::Gt(0), ::testing::Le(5)));
    EXPECT_THAT(found["problems"].dump(), ::testing::HasSubstr("29 more of this kind"));
}

} // namespace
} // namespace phasewright::testing
