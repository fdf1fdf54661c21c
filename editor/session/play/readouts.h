// The words over a run, in the editor and in a web page: its counters, and how it has ended.
#pragma once

#include "runtime/scene.h"

namespace phasewright::session {

/// The time, what the kind of game counts, and the record if it keeps one.
std::vector<runtime::Counter> counters_of(const runtime::Game& game, const runtime::State& state,
                                          int record);

struct Ending {
    std::string title;
    std::string detail;
    /// A level that is finished counts as won.
    runtime::Outcome outcome = runtime::Outcome::playing;
};

Ending ending_of(const runtime::Game& game, const runtime::State& state, bool between_levels);

/// "Hit by a sprite"
std::string cause_words(runtime::Cause cause);
/// "7.2 s"
std::string seconds_words(const runtime::Game& game, int frames);

} // namespace phasewright::session
