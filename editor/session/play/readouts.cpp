#include "editor/session/play/readouts.h"

#include <fmt/core.h>

namespace phasewright::session {

std::vector<runtime::Counter> counters_of(const runtime::Game& game, const runtime::State& state,
                                          int record) {
    std::vector<runtime::Counter> counters = runtime::hud(game, state);
    counters.insert(counters.begin(), {"Time", seconds_words(game, state.frame)});
    if (runtime::play_style(game).keeps_record) {
        counters.push_back({"Record", std::to_string(record)});
    }
    return counters;
}

Ending ending_of(const runtime::Game& game, const runtime::State& state, bool between_levels) {
    if (between_levels && state.phase > 0) {
        return {"Level finished",
                fmt::format("{} is done. Next is {}.", game.phases[state.phase - 1].name,
                            game.phases[state.phase].name),
                runtime::Outcome::won};
    }
    std::string time = seconds_words(game, state.frame);
    if (state.score > 0) {
        time += fmt::format(", with a score of {}", state.score);
    }
    // What a script says as it ends the run is the reason.
    const bool says_why =
        state.script.message_frame + 1 >= state.frame && !state.script.message.empty();
    switch (state.outcome) {
    case runtime::Outcome::won:
        return {"You win", says_why ? state.script.message : "Finished in " + time, state.outcome};
    case runtime::Outcome::lost:
        return {"Game Over",
                says_why ? state.script.message : cause_words(state.cause) + " after " + time,
                state.outcome};
    case runtime::Outcome::playing:
        break;
    }
    return {"End of the recording", "It stops after " + time};
}

std::string cause_words(runtime::Cause cause) {
    std::string words = runtime::describe(cause);
    if (!words.empty()) {
        words.front() = static_cast<char>(std::toupper(words.front()));
    }
    return words;
}

std::string seconds_words(const runtime::Game& game, int frames) {
    return fmt::format("{:.1f} s", 1.0 * frames / game.rules().frame_rate);
}

} // namespace phasewright::session
