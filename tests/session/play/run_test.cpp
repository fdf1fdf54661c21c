#include "editor/compile/game_compiler.h"
#include "editor/session/play/run.h"
#include "formats/core/random.h"
#include "tests/support/text_project.h"

#include <gtest/gtest.h>

namespace phasewright::session {
namespace {

SharedGame rewindable_game() {
    model::Project project = testing::project_of({"@.*>", "*kD*"});
    testing::add_phase(project, {"<.*", "*.."});
    return std::make_shared<const runtime::Game>(compile::playable_game(project).value().game);
}

TEST(Rewinding, GivesTheStateThatEachFrameHadWhenItWasPlayed) {
    Random random{9};
    session::Run run(rewindable_game(), {});
    std::vector<runtime::State> states{run.state()};
    for (int round = 0; round < 200; ++round) {
        for (int frames = random.below(150); frames > 0; --frames) {
            const Input input{static_cast<std::uint8_t>(random.below(16))};
            states.resize(run.state().frame + 1);
            states.push_back(states.back());
            runtime::step(run.game(), states.back(), input);
            run.advance(input);
        }
        ASSERT_EQ(run.length() + 1, std::ssize(states));
        for (const int frame : {random.between(0, run.length()), run.length() - random.below(40)}) {
            run.seek(frame);
            ASSERT_EQ(run.state(), states[std::max(frame, 0)]);
        }
    }
}

TEST(Rewinding, HalfAnHourOfAShooterTakesLessThanFiftyMegabytes) {
    model::Project project = testing::project_of({"....", "..@."});
    project.settings.edit().play = {.mode = Mode::shooter, .survive_seconds = 3600};
    session::Run run(
        std::make_shared<const runtime::Game>(compile::playable_game(project).value().game), {});
    Random random{1};
    constexpr int half_an_hour = 30 * 60 * 60;
    for (int frame = 0; frame < half_an_hour; ++frame) {
        run.advance({static_cast<std::uint8_t>(random.below(16))});
    }
    EXPECT_EQ(run.length(), half_an_hour);
    EXPECT_LT(run.bytes(), 50'000'000U);
}

} // namespace
} // namespace phasewright::session
