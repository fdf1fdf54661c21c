// What the name of a file or a folder says about whether it holds levels.
#pragma once

#include <filesystem>
#include <vector>

namespace phasewright::storage {

/// Whether it ends as source code, settings, a picture or a sound does.
bool has_other_extension(const std::filesystem::path& file);
/// False for source code, pictures, sounds, READMEs, score tables and the like.
bool may_be_level(const std::filesystem::path& file);
/// False for hidden folders, those of build tools, and our own exports.
bool may_hold_levels(const std::filesystem::path& folder);
/// "fases", "levels", "уровни" and so on.
bool is_level_folder_name(const std::filesystem::path& folder_name);

/// Compares runs of digits as numbers and ignores letter case: "fase2" comes before "Fase10".
bool in_natural_order(const std::string& a, const std::string& b);
void sort_naturally(std::vector<std::string>& names);

} // namespace phasewright::storage
