// The frames of a picture file that holds an animation.
#pragma once

#include "formats/image.h"

namespace phasewright::formats {

struct ImageFrame {
    /// Whole, as it is shown.
    Image image;
    int milliseconds = 0;
};
using ImageFrames = std::vector<ImageFrame>;

/// Every frame of a GIF or an Aseprite file. Any other picture has one.
Result<ImageFrames> decode_frames(std::string_view bytes, const std::string& file = {},
                                  std::size_t max_frames = SIZE_MAX);

/// Refuses more frames of this size than the limits allow.
Status check_frame_count(std::size_t count, int width, int height);

} // namespace phasewright::formats
