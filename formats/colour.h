// A colour, and its "#rrggbb" or "#rrggbbaa" text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace phasewright {

/// Not premultiplied. The layout is that of one pixel of an image.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour white{255, 255, 255};
inline constexpr Colour magenta{255, 0, 255};

std::optional<Colour> parse_colour(std::string_view text);
/// The colour that stands where a picture's path could, if that is "#" and its digits.
std::optional<Colour> colour_in_place_of_path(std::string_view path);
/// Leaves out the alpha when it is 255.
std::string colour_text(Colour colour);

Colour blended(Colour below, Colour above);

} // namespace phasewright
