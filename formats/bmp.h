// What stb_image lacks for BMP files: it reads no run-length coding, and takes a file that is cut
// short for a whole one.
#pragma once

#include "formats/core/error.h"

#include <cstdint>
#include <string_view>
#include <utility>

namespace phasewright::formats {

bool is_bmp(std::string_view bytes);
/// The width and height that the header gives.
std::pair<std::int64_t, std::int64_t> bmp_size(std::string_view bytes);

/// The same picture as a BMP file that is whole and not compressed. The caller has checked that
/// the size in its header is within the limits.
Result<std::string> plain_bmp(std::string_view bytes);

} // namespace phasewright::formats
