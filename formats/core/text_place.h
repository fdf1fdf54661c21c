// What the readers of exported text share: its byte order mark, its lines and places in it.
#pragma once

#include "formats/core/error.h"

#include <string_view>

namespace phasewright::formats {

std::string_view without_byte_order_mark(std::string_view text);
/// Fails for UTF-16 and UTF-32, which would otherwise be reported as nonsense on line 1.
Status refuse_wide_text(std::string_view text, const std::string& file);

/// Takes the first line off `text` and gives it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);
/// Without spaces and tabs at either end.
std::string_view without_blanks(std::string_view text);

/// The line and column of a byte. Columns count characters.
Place place_at(std::string_view text, std::size_t offset, const std::string& file);
/// In quotes for a message, and shortened if it is long.
std::string quoted_excerpt(std::string_view text);

constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace phasewright::formats
