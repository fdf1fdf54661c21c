// Numbers in binary files that put the lowest byte first.
#pragma once

#include <cstdint>
#include <string_view>

namespace phasewright::formats {

/// What lies past the end reads as 0.
inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t length = 2) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length && at + i < bytes.size(); ++i) {
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes[at + i])} << (8 * i);
    }
    return value;
}

} // namespace phasewright::formats
