// Where the user's folders are, and the files that come with the program.
#pragma once

#include <filesystem>

namespace phasewright::system {

/// The working folder, for a user who has none.
std::filesystem::path home_folder();
/// Ours, for preferences.
std::filesystem::path config_folder();
/// Ours, for unsaved work and saved versions.
std::filesystem::path state_folder();

// An installed program has these in ../share/phasewright. Else they are where the build saw them.
std::filesystem::path templates_folder();
/// The web page with no game in it, which scripts/web builds. It may be missing.
std::filesystem::path player_path();
enum class FontFile { text, bold, icons, mono };
std::filesystem::path font_path(FontFile font);

} // namespace phasewright::system
