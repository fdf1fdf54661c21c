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

std::string colour_text(Colour colour) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
    return colour.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, colour.a);
}

} // namespace phasewright
