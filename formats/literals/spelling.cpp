#include "formats/literals/spelling.h"

#include "formats/core/text_place.h"
#include "formats/unicode.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <fmt/core.h>

namespace phasewright::formats {
namespace {

struct NumberParts {
    std::string_view prefix;
    std::string_view digits;
    std::string_view suffix;
    int base = 10;
};

bool starts_ignoring_case(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text.substr(0, lower.size()), lower,
                              [](unsigned char a, char b) { return std::tolower(a) == b; });
}

/// `text` has no sign.
NumberParts number_parts(std::string_view text, const Language* language) {
    static const std::vector<std::string_view> in_level_files{"$", "&h"};
    const auto cut = [&](std::size_t prefix, int base) {
        const std::string_view rest = text.substr(prefix);
        const std::size_t end =
            std::min(rest.find_first_not_of(base == 16 ? "0123456789abcdefABCDEF" : "0123456789"),
                     rest.size());
        return NumberParts{text.substr(0, prefix), rest.substr(0, end), rest.substr(end), base};
    };
    const auto& prefixes = language != nullptr ? language->hex_prefixes : in_level_files;
    for (const std::string_view prefix : prefixes) {
        if (starts_ignoring_case(text, prefix)) {
            return cut(prefix.size(), 16);
        }
    }
    if (starts_ignoring_case(text, "0x")) {
        return cut(2, 16);
    }
    const bool assembler = language != nullptr && !language->data_words.empty();
    if (assembler && (text.ends_with('h') || text.ends_with('H')) && text.front() <= '9') {
        return cut(0, 16);
    }
    const bool octal = language != nullptr && language->octal && text.starts_with('0') &&
                       text.find_first_of("0123456789", 1) == 1;
    return octal ? cut(1, 8) : cut(0, 10);
}

/// Takes up to `most` digits, and gives the character with that code.
std::optional<std::string> take_character_code(std::string_view& text, std::size_t most, int base) {
    constexpr unsigned last_code = 0xD7FF;
    const std::string_view digits = text.substr(0, most);
    unsigned code = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), code, base);
    if (read.ec != std::errc() || code > last_code) {
        return std::nullopt;
    }
    text.remove_prefix(read.ptr - digits.data());
    return code == 0 ? std::string(1, '\0') : to_utf8(code);
}

std::string take_plain_character(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && continues_character(text[length])) {
        ++length;
    }
    std::string character(text.substr(0, length));
    text.remove_prefix(length);
    return character;
}

/// `text` starts after the backslash.
std::string take_escaped(std::string_view& text) {
    const char mark = text.front();
    if (mark == '\r' || mark == '\n') {
        text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
        return "";
    }
    if (const std::size_t named = std::string_view("nrt").find(mark); named != text.npos) {
        text.remove_prefix(1);
        return {"\n\r\t"[named]};
    }
    const bool hexadecimal = mark == 'x' || mark == 'u';
    std::string_view rest = text.substr(hexadecimal ? 1 : 0);
    const std::size_t most = mark == 'u' ? 4 : (mark == 'x' ? 2 : 3);
    if (auto character = take_character_code(rest, most, hexadecimal ? 16 : 8)) {
        text = rest;
        return std::move(*character);
    }
    // Python and JavaScript differ on the rest, and the commoner meaning is a backslash.
    return std::string_view("\\\"'`$?/{").find(mark) != text.npos ? take_plain_character(text)
                                                                  : "\\";
}

} // namespace

std::optional<std::int64_t> number_value(std::string_view text, const Language* language) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty()) {
        return std::nullopt;
    }
    const auto [prefix, digits, suffix, base] = number_parts(text, language);
    std::int64_t value = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    const bool typed =
        language != nullptr && !suffix.empty() &&
        is_listed(lower_case(suffix), base == 16 ? " u l ul h " : " u l ul u8 % & .0 .0f ");
    if (read.ec != std::errc() || read.ptr != digits.data() + digits.size() ||
        !(suffix.empty() || typed)) {
        return std::nullopt;
    }
    return negative ? -value : value;
}

std::string spell_number(std::int64_t value, std::string_view like, const Language* language,
                         bool upper_case) {
    if (value < 0 || !number_value(like, language)) {
        return std::to_string(value);
    }
    like.remove_prefix(like.starts_with('-') ? 1 : 0);
    const auto [prefix, digits, suffix, base] = number_parts(like, language);
    const std::size_t width = base != 10 || digits.starts_with('0') ? digits.size() : 1;
    std::string spelled = fmt::format(fmt::runtime(base == 16 ? (upper_case ? "{:0{}X}" : "{:0{}x}")
                                                              : (base == 8 ? "{:0{}o}" : "{:0{}}")),
                                      value, width);
    if (prefix.empty() && spelled.front() > '9') {
        spelled.insert(0, "0");
    }
    return fmt::format("{}{}{}", prefix, spelled, suffix);
}

std::string take_string_character(std::string_view& text, const Quote& quote) {
    if (quote.escape == Escape::backslash && text.starts_with('\\') && text.size() > 1) {
        text.remove_prefix(1);
        return take_escaped(text);
    }
    if (quote.escape == Escape::doubled && text.starts_with(quote.close) && text.size() > 1) {
        text.remove_prefix(1);
    }
    return take_plain_character(text);
}

std::optional<std::string> spell_character(const std::string& glyph, const Quote& quote) {
    const bool closes = glyph.front() == quote.close.front();
    switch (quote.escape) {
    case Escape::backslash:
        return closes || glyph == "\\" || quote.special.find(glyph) != std::string_view::npos
                   ? "\\" + glyph
                   : glyph;
    case Escape::doubled:
        return closes ? glyph + glyph : glyph;
    case Escape::number:
        return closes || glyph == "\\"
                   ? fmt::format("{0},{1},{0}", quote.close, static_cast<int>(glyph.front()))
                   : glyph;
    case Escape::none:
        break;
    }
    return glyph == quote.close ? std::nullopt : std::optional(glyph);
}

} // namespace phasewright::formats
