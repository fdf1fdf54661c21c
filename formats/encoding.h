// Text in other encodings. Nothing is detected: the user names the encoding.
#pragma once

#include "formats/core/error.h"

#include <string_view>

namespace phasewright::formats {

Status check_encoding(std::string_view encoding);

/// Gives UTF-8. The error for invalid bytes has their line and column, and no file.
Result<std::string> decode(std::string_view bytes, std::string_view encoding);
/// Takes UTF-8. The error names the first character that the encoding lacks.
Result<std::string> encode(std::string_view text, std::string_view encoding);

/// Whether the encoding has every character of the text.
bool can_encode(std::string_view text, std::string_view encoding);

} // namespace phasewright::formats
