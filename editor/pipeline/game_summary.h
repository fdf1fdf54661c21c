// How a game is set up, and why, in the words that Set Up Game and `phasec info` both show.
#pragma once

#include "editor/model/project.h"

namespace phasewright::pipeline {

/// Each reason is empty unless that value was guessed and has not been changed since.
struct GameSummary {
    std::string why_mode;
    std::string why_goal;
    std::string why_tile_size;
};
GameSummary summarise_game(const model::Project& project);

struct TileSummary {
    /// The path of its picture or of its picture's sheet; empty with no picture.
    std::string image;
    std::string why_role;
    std::string why_picture;
};
TileSummary summarise_tile(const model::Project& project, model::TileId id);

} // namespace phasewright::pipeline
