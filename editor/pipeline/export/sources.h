// The files that a project is made from: what an export must never overwrite, and what it follows.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::pipeline {

/// Absolute paths of the project file, grids, phase files and pictures, there or not.
std::vector<std::filesystem::path> sources_of(const storage::Document& document);

} // namespace phasewright::pipeline
