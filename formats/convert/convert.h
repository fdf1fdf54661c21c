// Converts text with what the system has for it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace phasewright::formats {

struct Conversion {
    std::string output;
    /// How much of the input was converted before the first fault.
    std::size_t consumed = 0;
};

/// The encodings have iconv's names, in lower case. No value if one of them is not known.
std::optional<Conversion> convert(std::string_view input, const std::string& from,
                                  const std::string& to);

} // namespace phasewright::formats
