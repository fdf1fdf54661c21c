// The files of the text export, written from a game and read back into one.
#pragma once

#include "formats/core/error.h"
#include "formats/core/exported_game.h"

#include <filesystem>
#include <functional>

namespace phasewright::formats {

inline constexpr const char* game_file_name = "game.json";

struct ExportFile {
    /// With no folder.
    std::string name;
    std::string bytes;
};

/// Each layer's grid, each time table, each script, and game.json last.
std::vector<ExportFile> write_export(const ExportedGame& game);

/// Gives the bytes of one file of an export, by its name.
using ExportSource = std::function<Result<std::string>(const std::string& name)>;

/// Reads game.json and the files that it names. Every index and cell of the result is
/// in range. `folder` only goes in front of the names in messages.
Result<ExportedGame> read_export(const ExportSource& source,
                                 const std::filesystem::path& folder = {});
Result<ExportedGame> read_export(std::vector<ExportFile> files);
/// What reading the game's export gives, but with no cells in the layers and no text in the
/// scripts.
Result<ExportedGame> read_back_without_grids(const ExportedGame& game);
Result<ExportedGame> read_export_folder(const std::filesystem::path& folder);

} // namespace phasewright::formats
