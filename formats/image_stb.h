// The pictures that stb_image decodes: PNG, JPEG, TGA, a plain BMP and a GIF of one frame.
#pragma once

#include "formats/image.h"

namespace phasewright::formats {

/// The caller has checked that the size in the header is within the limits.
Result<Image> decode_with_stb(std::string_view bytes);

} // namespace phasewright::formats
