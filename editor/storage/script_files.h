// The Lua files that a project's tiles name. The user's own editor writes them.
#pragma once

#include "editor/model/project.h"

#include <filesystem>
#include <functional>

namespace phasewright::storage {

/// Fails unless the file exists, and is named like a script.
Status find_script(const std::filesystem::path& root, const std::string& path);
Result<std::string> read_script(const std::filesystem::path& root, const std::string& path);
/// Those of every tile.
model::ScriptTexts read_scripts(const std::filesystem::path& root, const model::Legend& legend);
/// Writes a new file in `rules/`, named after `name`, and gives its path from the root.
Result<std::string> create_script(const std::filesystem::path& root, std::string name,
                                  std::string_view text);

/// The texts follow the new paths.
void change_script_paths(model::Project& project, const std::function<void(std::string&)>& change);

} // namespace phasewright::storage
