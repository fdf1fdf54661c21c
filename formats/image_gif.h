// The frames of a GIF. stb_image is given one frame at a time: with a whole animation it has no
// limit on memory, and reads outside its buffer when a frame restores an earlier one.
#pragma once

#include "formats/image_frames.h"

#include <utility>

namespace phasewright::formats {

bool is_gif(std::string_view bytes);
/// The width and height that the header gives.
std::pair<std::int64_t, std::int64_t> gif_size(std::string_view bytes);
/// The caller has checked that the size in the header is within the limits.
Result<ImageFrames> decode_gif(std::string_view bytes, std::size_t max_frames);

} // namespace phasewright::formats
