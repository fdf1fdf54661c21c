// The size that a picture's header claims, read before any pixel is decoded.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace phasewright::formats {

/// Width and height; both 0 if the header cannot be read.
std::pair<std::int64_t, std::int64_t> stated_picture_size(std::string_view bytes);
/// Whether a side is past the limit.
bool is_oversized_image(std::string_view bytes);

} // namespace phasewright::formats
