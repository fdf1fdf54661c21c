// Finds the picture files that lie near a project, for the user to choose from.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace phasewright::pipeline {

/// Paths relative to `root`, sorted: the pictures in it and a few folders below it, and those in
/// folders beside it with names such as `tiles` or `sprites`. The search is bounded, so it is quick
/// even in a home folder.
std::vector<std::string> nearby_pictures(const std::filesystem::path& root);

} // namespace phasewright::pipeline
