// The animation that one picture file holds.
#pragma once

#include "editor/model/legend.h"

namespace phasewright::storage {

/// The frames of a GIF, of an Aseprite file or of a strip, each like `picture` in all else. None
/// for a still or for a file that cannot be read. `root` is where the picture's path starts.
std::vector<model::Frame> frames_in_file(const std::filesystem::path& root,
                                         const model::Picture& picture, int frame_rate);

} // namespace phasewright::storage
