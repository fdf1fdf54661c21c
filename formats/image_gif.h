// The frames of a GIF, through giflib. stb_image reads outside its buffer when a frame restores
// an earlier one.
#pragma once

#include "formats/image_frames.h"

namespace phasewright::formats {

bool is_gif(std::string_view bytes);
/// The caller has checked that the size in the header is within the limits.
Result<ImageFrames> decode_gif(std::string_view bytes);

} // namespace phasewright::formats
