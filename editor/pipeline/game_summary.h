// How a game is set up, and why, in the words that Set Up Game and `phasec info` both show.
#pragma once

#include "editor/model/project.h"

namespace phasewright::pipeline {

/// Each reason is empty unless that value was guessed and has not been changed since.
struct TileSummary {
    model::TileId tile = 0;
    /// In all phases.
    std::size_t count = 0;
    /// The path of its picture or of its picture's sheet; empty with no picture.
    std::string image;
    std::string why_role;
    std::string why_picture;
};

struct GameSummary {
    std::string why_mode;
    std::string why_goal;
    std::string why_tile_size;
    /// In the order of the palette.
    std::vector<TileSummary> tiles;
};

/// `counts` is what model::count_tiles gives.
GameSummary summarise_game(const model::Project& project, const std::vector<std::size_t>& counts);

} // namespace phasewright::pipeline
