#include "formats/colour.h"

#include <charconv>
#include <fmt/core.h>

namespace phasewright {

std::optional<Colour> parse_colour(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    if (text.size() == 6) {
        bits = bits << 8 | 0xFF;
    }
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Colour{byte(24), byte(16), byte(8), byte(0)};
}

std::optional<Colour> colour_in_place_of_path(std::string_view path) {
    return path.starts_with('#') ? parse_colour(path) : std::nullopt;
}

std::string colour_text(Colour colour) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
    return colour.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, colour.a);
}

Colour blended(Colour below, Colour above) {
    constexpr unsigned opaque = 255;
    if (above.a == opaque || below.a == 0) {
        return above;
    }
    if (above.a == 0) {
        return below;
    }
    const unsigned upper = above.a * opaque;
    const unsigned lower = below.a * (opaque - above.a);
    const auto ratio = [](unsigned part, unsigned whole) {
        return static_cast<std::uint8_t>((part + whole / 2) / whole);
    };
    const auto channel = [&](unsigned low, unsigned high) {
        return ratio(low * lower + high * upper, lower + upper);
    };
    return {channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b),
            ratio(lower + upper, opaque)};
}

} // namespace phasewright
