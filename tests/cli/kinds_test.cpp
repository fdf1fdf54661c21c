#include "editor/storage/open.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace phasewright::cli {
namespace {

using ::testing::HasSubstr;
using testing::run_phasec;
using testing::TempDir;

TEST(SolveCommand, JudgesEveryLevelOfACollectionOrOneAlone) {
    const TempDir folder;
    folder.write("set.txt", "; 1\n######\n#@ $.#\n######\n\n; 2\n#####\n#$@.#\n#####\n");
    const testing::Finished all = run_phasec({"solve", "set.txt", "--json"}, folder.path());
    EXPECT_EQ(all.exit_code, 1);
    auto json = nlohmann::json::parse(all.out);
    EXPECT_EQ(json["verdict"], "impossible");
    EXPECT_EQ(json["phases"][1]["verdict"], "impossible");
    EXPECT_TRUE(json["phases"][0]["seconds"].is_number());
    json["phases"][0].erase("seconds");
    EXPECT_EQ(json["phases"][0], nlohmann::json::parse(R"({"name": "set-1", "verdict": "finishable",
        "steps": 2, "frames": 16, "shortest": true, "reason": "", "pushes": 1, "moves": "rR"})"));

    EXPECT_EQ(
        run_phasec({"solve", "set.txt", "--phase", "set-1", "-o", "one.replay"}, folder.path())
            .exit_code,
        0);
    EXPECT_EQ(run_phasec({"replay", "set.txt", "one.replay"}, folder.path()).exit_code, 0);
}

TEST(SolveCommand, EveryLevelOfTheNewerSamplesIsWonInOneReplayAndHasNoProblem) {
    const TempDir folder;
    for (const char* name : {"warehouse", "platformer", "scroller"}) {
        const std::filesystem::path sample = testing::source_dir() / "samples" / name;
        EXPECT_EQ(run_phasec({"solve", sample, "--time-limit", "300", "-o", folder / "all.replay"})
                      .exit_code,
                  0)
            << name;
        EXPECT_EQ(run_phasec({"replay", sample, folder / "all.replay"}).exit_code, 0) << name;
        EXPECT_EQ(run_phasec({"check", sample, "--strict"}).err, "") << name;
    }
}

TEST(ExportOfKinds, TheRulesAndFieldsOfAWaveGoIntoEveryTargetAndComeBackFromTiled) {
    const TempDir folder;
    folder.write(
        "g/phasewright.toml",
        "format = 1\ntile_size = [4, 8]\nphases = ['a.txt']\n[timing]\nfraction_bits = 0\n"
        "[play]\nmode = 'shooter'\nprogress = 'levels'\nview = [4, 0]\nscroll = [0.5, 0]\n");
    folder.write("g/a.txt", "........\n........\n");
    folder.write(
        "g/a.phase.toml",
        "route = [{ name = 'r', speed = 1, nodes = [{ at = [2, 4] }, { at = [10, 4] }] }]\n"
        "wave = [{ name = 'w', route = 'r', hit_points = 4321, boss = true, fields = { drops = "
        "'laser' } }]\n");
    for (const auto& [target, file] : {std::pair{"text", "game.json"},
                                       {"c", "levels.h"},
                                       {"pascal", "levels.pas"},
                                       {"basic", "levels.bas"},
                                       {"8bp", "a.8bp.bas"},
                                       {"tmx", "a.tmx"}}) {
        EXPECT_EQ(
            run_phasec({"export", "g", "-o", target, "--target", target}, folder.path()).exit_code,
            0)
            << target;
        EXPECT_THAT(folder.read(std::filesystem::path(target) / file),
                    ::testing::AllOf(HasSubstr("4321"), HasSubstr("laser")))
            << target;
    }
    const model::Project original = storage::open(folder / "g").value().project;
    const model::Project imported = storage::open(folder / "tmx/a.tmx").value().project;
    EXPECT_EQ(imported.settings->play, original.settings->play);
    EXPECT_EQ(imported.phase(0).waves[0].rules, original.phase(0).waves[0].rules);
    EXPECT_EQ(imported.phase(0).waves[0].fields, original.phase(0).waves[0].fields);
}

TEST(ExportOfKinds, APushGameComesBackFromTiledWithItsTargetsUnderItsBoxes) {
    const TempDir folder;
    folder.write("level.txt", "#######\n#+$* ##\n#     #\n#######\n");
    ASSERT_EQ(run_phasec({"export", "level.txt", "-o", "out", "--target", "tmx"}, folder.path())
                  .exit_code,
              0);
    EXPECT_EQ(run_phasec({"solve", "out/level.tmx"}, folder.path()).out +
                  "This assumes guessed rules: the kind of game is push.\n",
              run_phasec({"solve", "level.txt"}, folder.path()).out);
}

TEST(Settings, ThatMakeNoSenseAreRefusedByTheirKey) {
    const TempDir folder;
    folder.write("a.txt", "....\n....\n");
    for (const auto& [play, key] : {std::pair{"mode = 'platform'\njump_length = 0", "jump_length"},
                                    {"mode = 'shooter'\nscroll = [1, 0]", "view"},
                                    {"progress = 'rooms'", "progress"}}) {
        folder.write("phasewright.toml",
                     std::string("format = 1\nphases = ['a.txt']\n[play]\n") + play);
        for (const std::vector<std::string>& command :
             {std::vector<std::string>{"export", ".", "-o", "out"}, {"check", "."}}) {
            const testing::Finished finished = run_phasec(command, folder.path());
            EXPECT_NE(finished.exit_code, 0) << play;
            EXPECT_THAT(finished.err,
                        ::testing::AllOf(HasSubstr(key), HasSubstr("phasewright.toml")));
        }
    }
}

} // namespace
} // namespace phasewright::cli
