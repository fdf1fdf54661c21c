// Visits the pictures of a project, wherever it names one.
#pragma once

#include "editor/model/project.h"

namespace phasewright::storage {

/// Those of tiles, variants, waves and their frames.
void change_pictures(model::Project& project, const std::function<void(model::Picture&)>& change);
/// The paths of those, and of sheets and backgrounds. None is empty.
void change_picture_paths(model::Project& project, const std::function<void(std::string&)>& change);

/// A picture file's path as a project in the folder `root` gives it.
std::string path_from_root(const std::filesystem::path& root, const std::filesystem::path& picture);

} // namespace phasewright::storage
