// The files of the Aseprite editor, which LDtk projects use as sheets.
#pragma once

#include "formats/image_frames.h"

#include <utility>

namespace phasewright::formats {

bool is_aseprite(std::string_view bytes);
/// The width and height that the header gives.
std::pair<std::int64_t, std::int64_t> aseprite_size(std::string_view bytes);
/// The visible layers, laid over one another whatever their blend mode. The caller has checked
/// that the size in the header is within the limits.
Result<ImageFrames> decode_aseprite(std::string_view bytes, std::size_t max_frames);

} // namespace phasewright::formats
