#include "formats/core/random.h"
#include "runtime/replays.h"
#include "runtime/scene.h"
#include "tests/runtime/text_game.h"

#include <gtest/gtest.h>

namespace phasewright::runtime {
namespace {

using namespace testing;
using formats::ExportFile;

formats::ExportedGame game_with_everything(Mode mode) {
    formats::ExportedGame exported = text_game(mode, {{"@*k.", "D>^."}, {"<E"}});
    exported.phases[0].zones = {{"arena", {0, 0}, {64, 32}, {{"depth", 1.0}, {"name", "ñ\""}}}};
    add_table(exported.phases[0], {{.frame = 2, .x = 60, .y = 8, .vx = -1},
                                   {.frame = 3, .op = formats::Op::event, .event = 0},
                                   {.frame = 4, .period = 9, .sprite = 1, .x = 60, .y = 30}});
    return exported;
}

/// Puts one of the values that break careless code in the place of a number or of any byte.
std::string damaged(std::string text, Random& random) {
    constexpr std::array values{"0",
                                "-1",
                                "1",
                                "99",
                                "4096",
                                "2147483647",
                                "-2147483648",
                                "1e308",
                                "99999999999999999999",
                                "\"\"",
                                "[]",
                                "\xFF",
                                ""};
    std::size_t at = random.below(static_cast<int>(text.size()));
    std::size_t length = 1;
    if (const std::size_t digit = text.find_first_of("0123456789", at);
        digit != std::string::npos && random.below(4) > 0) {
        at = digit;
        length = text.find_first_not_of("0123456789", at) - at;
    }
    return text.replace(at, length, values[random.below(values.size())]);
}

void play_at_random(const Game& game, Random& random) {
    State state = begin(game, {.seed = random.next()});
    for (int frame = 0; frame < 60; ++frame) {
        step(game, state, {static_cast<std::uint8_t>(random.below(32))});
    }
    camera_box(game, game.phases[state.phase], player_centre(game, state), game.rules().view);
    for (const formats::ExportedThing& thing : game.exported.phases[state.phase].things) {
        is_gone(game, state, thing);
    }
}

TEST(ExportFiles, ReadBackAsTheyWereWritten) {
    const formats::ExportedGame exported = game_with_everything(Mode::explore);
    EXPECT_EQ(formats::read_export(formats::write_export(exported)), exported);
}

TEST(BadInput, AFileCutOffAnywhereGivesAnErrorWithItsPlace) {
    const std::vector<ExportFile> whole =
        formats::write_export(game_with_everything(Mode::explore));
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const std::size_t stride = whole[i].name == formats::game_file_name ? 13 : 1;
        // Losing the last line end loses nothing.
        for (std::size_t length = 0; length + 1 < whole[i].bytes.size(); length += stride) {
            std::vector<ExportFile> files = whole;
            files[i].bytes.resize(length);
            const Result<formats::ExportedGame> read = formats::read_export(files);
            ASSERT_FALSE(read) << files[i].bytes;
            EXPECT_EQ(read.error().place.file, whole[i].name);
            EXPECT_GT(read.error().place.line, 0) << describe(read.error());
        }
    }
}

TEST(BadInput, AForeignFileIsRefusedWithItsPlace) {
    const std::vector<ExportFile> whole =
        formats::write_export(game_with_everything(Mode::explore));
    for (const std::string& foreign :
         std::vector<std::string>{"\x89PNG\r\n", "[1, 2]", R"({"tiledversion": "1.8"})",
                                  R"({"format": 2})", std::string(100'000, '[')}) {
        const Result<formats::Replay> replay = formats::read_replay(foreign, "run.replay");
        ASSERT_FALSE(replay);
        EXPECT_EQ(replay.error().place.file, "run.replay");
        EXPECT_GT(replay.error().place.line, 0);
        for (std::size_t i = 0; i < whole.size(); ++i) {
            std::vector<ExportFile> files = whole;
            files[i].bytes = foreign;
            const Result<formats::ExportedGame> read = formats::read_export(files);
            ASSERT_FALSE(read);
            EXPECT_EQ(read.error().place.file, whole[i].name);
            EXPECT_GT(read.error().place.line, 0);
        }
    }
}

TEST(BadInput, ADamagedExportIsRefusedOrPlaysWithinBounds) {
    Random random{11};
    int playable = 0;
    for (const Mode mode : {Mode::explore, Mode::snake, Mode::shooter}) {
        const std::vector<ExportFile> whole = formats::write_export(game_with_everything(mode));
        for (int round = 0; round < 300; ++round) {
            std::vector<ExportFile> files = whole;
            ExportFile& file = round % 3 == 0 ? files[random.below(3)] : files.back();
            file.bytes = damaged(file.bytes, random);
            const Result<Game> game = formats::read_export(files).and_then(make_game);
            if (game) {
                ++playable;
                play_at_random(*game, random);
            } else {
                ASSERT_NE(game.error().place.file, "") << describe(game.error());
            }
        }
    }
    EXPECT_GT(playable, 100);
}

TEST(BadInput, ACutOffOrDamagedReplayIsRefusedOrJudgedWithinBounds) {
    const Game game = loaded(game_with_everything(Mode::explore));
    const std::string whole =
        formats::write_replay(record(game, {.at = Cell{}, .clock = 1}, inputs_from("RDR")));
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        const Result<formats::Replay> cut = formats::read_replay(whole.substr(0, length), "run");
        ASSERT_FALSE(cut);
        EXPECT_GT(cut.error().place.line, 0);
    }
    Random random{13};
    int failing = 0;
    for (int round = 0; round < 500; ++round) {
        const Result<formats::Replay> replay = formats::read_replay(damaged(whole, random), "run");
        failing += replay && first_difference(game, *replay) ? 1 : 0;
    }
    EXPECT_GT(failing, 20);
}

} // namespace
} // namespace phasewright::runtime
