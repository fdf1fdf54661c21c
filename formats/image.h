// Pictures in memory, and the files that hold them.
#pragma once

#include "formats/colour.h"
#include "formats/core/error.h"

#include <filesystem>
#include <vector>

namespace phasewright::formats {

inline constexpr Colour clear{0, 0, 0, 0};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
    int right() const { return x + width; }
    int bottom() const { return y + height; }
};

struct Image {
    int width = 0;
    int height = 0;
    /// Rows from the top, with no gaps: four bytes a pixel, in RGBA order.
    std::vector<Colour> pixels;

    static Image filled(int width, int height, Colour colour = clear) {
        return {width, height, std::vector(static_cast<std::size_t>(width) * height, colour)};
    }

    bool operator==(const Image&) const = default;
    PixelRect bounds() const { return {0, 0, width, height}; }
    Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Colour& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// Reads PNG, BMP, GIF, JPEG, TGA, XPM or Aseprite; of several frames, the first. A picture past
/// the limit of size is refused before it is decoded. `file` is for the message.
Result<Image> decode_image(std::string_view bytes, const std::string& file = {});
Result<Image> read_image(const std::filesystem::path& path);
/// The endings of those kinds, in lower case and with the dot.
const std::vector<std::string>& image_extensions();
/// Whether the name ends like one of the kinds that can be read, in any letter case.
bool has_image_extension(const std::filesystem::path& path);

std::string encode_png(const Image& image);
/// 24 bits a pixel. Pixels that are less than half opaque become magenta.
std::string encode_bmp(const Image& image);

} // namespace phasewright::formats
