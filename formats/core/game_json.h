// game.json: all of an exported game but its layers' cells and its time tables.
#pragma once

#include "formats/core/error.h"
#include "formats/core/exported_game.h"

#include <string_view>

namespace phasewright::formats {

inline constexpr int game_json_format = 1;

struct GameJson {
    ExportedGame game;
    /// How many rows each phase's table was written with, so that a cut-off one is noticed.
    std::vector<int> table_rows;
};

std::string write_game_json(const ExportedGame& game);
/// Ignores keys that it does not know. `file` names the text in messages.
Result<GameJson> read_game_json(std::string_view text, const std::string& file);

} // namespace phasewright::formats
