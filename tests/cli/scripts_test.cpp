#include "runtime/game.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace phasewright::testing {
namespace {

using ::testing::HasSubstr;

class AdventureOnDisk : public ::testing::Test {
protected:
    AdventureOnDisk() { run_phasec({"new", game, "--template", "adventure"}); }

    const TempDir dir;
    const std::filesystem::path game = dir / "game";
};

TEST_F(AdventureOnDisk, ItHasNoProblemAndTheSolversWinPassesInAnotherProcess) {
    EXPECT_EQ(run_phasec({"check", game}).err, "");
    ASSERT_EQ(
        run_phasec({"solve", game, "--time-limit", "600", "-o", dir / "found.replay"}).exit_code,
        0);
    EXPECT_THAT(run_phasec({"replay", game, dir / "found.replay"}).out, HasSubstr("passes"));
}

TEST_F(AdventureOnDisk, AScriptSavedOnWindowsPlaysTheSame) {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : dir.read("game/rules/brazier.lua")) {
        text += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    dir.write("game/rules/brazier.lua", text + "-- Жаровня\r\n");
    EXPECT_EQ(run_phasec({"replay", game, game / "replays"}).exit_code, 0);
}

TEST_F(AdventureOnDisk, WithABrokenScriptItStillSavesAndExportsItsGrids) {
    dir.write("game/rules/brazier.lua", "function bump()\n  if then\nend\n");
    const Finished checked = run_phasec({"check", game});
    EXPECT_EQ(checked.exit_code, 1);
    EXPECT_THAT(checked.err, HasSubstr("rules/brazier.lua:2:1: error: "));
    EXPECT_THAT(run_phasec({"replay", game, game / "replays"}).err,
                HasSubstr("rules/brazier.lua:2"));
    EXPECT_EQ(
        run_phasec({"paint", game, "--phase", "porch", "--at", "1,1", "--glyph", "*"}).exit_code,
        0);
    const Finished exported = run_phasec({"export", game, "-o", dir / "out"});
    EXPECT_EQ(exported.exit_code, 0);
    EXPECT_THAT(exported.err, HasSubstr("rules/brazier.lua:2"));
    EXPECT_EQ(dir.read("out/porch.txt"), dir.read("game/rooms/porch.txt"));
}

TEST_F(AdventureOnDisk, TheExportCarriesTheScriptsAndTheRuntimeAloneSaysWhatItLacks) {
    ASSERT_EQ(run_phasec({"export", game, "-o", dir / "out"}).exit_code, 0);
    EXPECT_EQ(dir.read("out/brazier.lua"), dir.read("game/rules/brazier.lua"));
    EXPECT_THAT(dir.read("out/gate.lua"), HasSubstr("function bump"));
    const Result<runtime::Game> plain = runtime::load_game(dir / "out");
    ASSERT_FALSE(plain);
    EXPECT_THAT(plain.error().message, HasSubstr("Phasewright::scripts"));
}

TEST_F(AdventureOnDisk, AnUnknownBehaviourIsNamed) {
    std::string text = dir.read("game/phasewright.toml");
    dir.write("game/phasewright.toml", text.replace(text.rfind("\"chaser\""), 8, "\"ghost\""));
    EXPECT_THAT(run_phasec({"check", game}).err, HasSubstr("there is no behaviour \"ghost\""));
}

} // namespace
} // namespace phasewright::testing
