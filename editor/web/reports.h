// What the page shows around the picture, as JSON for its scripts.
#pragma once

#include "editor/web/player.h"

namespace phasewright::web {

/// What never changes: the game's name, and which controls it has.
std::string report_game(const runtime::Game& game);
/// The phases that can be chosen.
std::string report_levels(const Player& player);
/// The HUD, a script's message, and the ending.
std::string report_status(const Player& player);
/// The outcome and the frames, and a difference from the recording if there is one.
std::string report_replay(const ReplayedRun& replayed);
std::string report_error(const Error& error);

} // namespace phasewright::web
