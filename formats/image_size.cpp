#include "formats/image_size.h"

#include "formats/bmp.h"
#include "formats/core/limits.h"
#include "formats/image_aseprite.h"
#include "formats/image_gif.h"
#include "formats/image_xpm.h"

#include <algorithm>
#include <stb_image.h>

namespace phasewright::formats {
namespace {

std::int64_t png_number(std::string_view bytes) {
    std::int64_t value = 0;
    for (const unsigned char byte : bytes) {
        value = value * 256 + byte;
    }
    return value;
}

} // namespace

std::pair<std::int64_t, std::int64_t> stated_picture_size(std::string_view bytes) {
    // A file may look like two kinds, so these are in the order in which they are decoded.
    if (is_gif(bytes)) {
        return gif_size(bytes);
    }
    if (is_aseprite(bytes)) {
        return aseprite_size(bytes);
    }
    if (is_bmp(bytes)) {
        return bmp_size(bytes);
    }
    if (is_xpm(bytes)) {
        return xpm_size(bytes);
    }
    // stb_image takes a PNG that claims a vast size for a damaged one.
    constexpr std::size_t png_size_at = 16;
    if (bytes.starts_with("\x89PNG") && bytes.size() >= png_size_at + 8) {
        return {png_number(bytes.substr(png_size_at, 4)),
                png_number(bytes.substr(png_size_at + 4, 4))};
    }
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
        return {0, 0};
    }
    return {width, height};
}

bool is_oversized_image(std::string_view bytes) {
    const auto [width, height] = stated_picture_size(bytes);
    return std::max(width, height) > limits::pixels_per_picture_side;
}

} // namespace phasewright::formats
