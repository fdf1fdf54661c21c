// Finds the pictures and the source code of the game that a folder of levels belongs to.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace phasewright::storage {

/// Paths are relative to the folder that was asked about.
struct GameFiles {
    /// Of the game's own folder, which may lie above.
    std::string name;
    /// In natural order.
    std::vector<std::string> pictures;
    /// Source code and READMEs, the nearest first.
    std::vector<std::string> texts;
};

/// Looks in and under `root`. From a folder with a name such as `maps` or `assets` it looks under
/// the folder above too. The search is bounded, so it is quick even in a home folder.
GameFiles find_game_files(const std::filesystem::path& root);

bool is_readme(const std::filesystem::path& file);

} // namespace phasewright::storage
