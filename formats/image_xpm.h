// XPM, a picture written as an array of C strings. libXpm would bring in the X libraries, and asks
// a display for the colours' names.
#pragma once

#include "formats/image.h"

#include <utility>

namespace phasewright::formats {

bool is_xpm(std::string_view bytes);
/// The width and height that the header gives.
std::pair<std::int64_t, std::int64_t> xpm_size(std::string_view bytes);
/// The caller has checked that the size in the header is within the limits.
Result<Image> decode_xpm(std::string_view bytes);

} // namespace phasewright::formats
