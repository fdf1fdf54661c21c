#include "formats/grid_text/guess/line_facts.h"

#include "formats/grid_text/number_row.h"
#include "formats/unicode.h"

#include <algorithm>
#include <utility>

namespace phasewright::formats {
namespace {

using Characters = std::u32string_view;

/// The start of a long line tells its kind as well as the whole would.
constexpr std::size_t sampled_bytes = 160;
constexpr std::size_t shortest_word = 3;
constexpr std::size_t longest_word = 20;
constexpr int most_digits_in_a_setting = 30;
constexpr char32_t ascii_size = 128;

bool is_digit(char32_t c) {
    return c >= U'0' && c <= U'9';
}

bool is_capital(char32_t c) {
    return c >= U'A' && c <= U'Z';
}

/// Latin with its accents, Greek and Cyrillic.
bool is_letter(char32_t c) {
    return is_capital(c) || (c >= U'a' && c <= U'z') || (c >= U'À' && c <= U'ԯ');
}

bool is_vowel(char32_t c) {
    return c >= ascii_size || Characters(U"aeiouyAEIOUY").find(c) != Characters::npos;
}

Alphabet alphabet_of(Characters text) {
    Alphabet alphabet;
    for (const char32_t c : text) {
        alphabet.set(c < ascii_size ? c : ascii_size + c % ascii_size);
    }
    return alphabet.reset(' ');
}

/// Tiles that are letters repeat, and mix their case, as words do not.
bool is_word(Characters letters) {
    if (letters.size() < shortest_word || letters.size() > longest_word) {
        return false;
    }
    for (std::size_t i = 2; i < letters.size(); ++i) {
        if (letters[i] == letters[i - 1] && letters[i] == letters[i - 2]) {
            return false;
        }
    }
    const auto inner_capitals = std::ranges::count_if(letters.substr(1), is_capital);
    const bool one_case = inner_capitals <= 1 || std::ranges::all_of(letters, is_capital);
    return one_case && alphabet_of(letters).count() * 2 > letters.size() &&
           std::ranges::any_of(letters, is_vowel);
}

/// The letters of the text's words, short ones included; 0 if it has only short ones.
std::size_t letters_in_words(Characters text) {
    std::size_t in_words = 0;
    bool any_word = false;
    for (auto at = text.begin(); at != text.end();) {
        const auto start = std::find_if(at, text.end(), is_letter);
        at = std::find_if_not(start, text.end(), is_letter);
        const Characters letters(start, at);
        const bool word = is_word(letters);
        any_word |= word;
        in_words += word || letters.size() < shortest_word ? letters.size() : 0;
    }
    return any_word ? in_words : 0;
}

bool is_mostly_words(Characters text) {
    const std::size_t in_words = letters_in_words(text);
    // No setting has so many digits: they are tiles.
    const bool tiled = std::ranges::count_if(text, is_digit) > most_digits_in_a_setting;
    const auto counts = [&](char32_t c) { return c != U' ' && (tiled || !is_digit(c)); };
    return in_words > 0 &&
           std::cmp_greater_equal(in_words * 2, std::ranges::count_if(text, counts));
}

/// A title between ornaments: "=== Cave ===".
bool is_banner(Characters text) {
    const Characters ornaments =
        text.starts_with(U"##") && text.ends_with(U"##") ? U"#" : U"=-*~[]<>";
    const std::size_t first = text.find_first_not_of(ornaments);
    const std::size_t last = text.find_last_not_of(ornaments);
    if (first == Characters::npos || (ornaments == U"#" && text[first] != U' ')) {
        return false;
    }
    return is_mostly_words(text.substr(first, last - first + 1));
}

bool is_letter_or_digit(char32_t c) {
    return is_letter(c) || is_digit(c);
}

/// A line that ends with the mark too, as ";@..E;" does, has it for a wall.
bool is_comment(Characters text) {
    for (const Characters mark : {U";", U"// ", U":: ", U"'", U"/*", U"*/"}) {
        if (text.starts_with(mark)) {
            const bool walled = mark == U";" && text.ends_with(mark);
            return text == mark || (!walled && std::ranges::any_of(text, is_letter_or_digit));
        }
    }
    return false;
}

/// "#FF00FF", or with two more digits for opacity.
bool is_colour(Characters text) {
    return text.starts_with(U'#') && (text.size() == 7 || text.size() == 9) &&
           text.find_first_not_of(U"0123456789abcdefABCDEF", 1) == Characters::npos;
}

/// A word and a colon, whatever follows: "Solution: rrrUUUl".
bool is_labelled(Characters text) {
    const std::size_t colon = text.find(U": ");
    const Characters label = text.substr(0, colon);
    return colon != Characters::npos && std::ranges::all_of(label, is_letter) && is_word(label);
}

bool is_drawn(Characters text) {
    for (std::size_t i = 2; i < text.size(); ++i) {
        if (text[i] == text[i - 1] && (text[i] == text[i - 2] || text[i] == U' ')) {
            return true;
        }
    }
    return false;
}

LineKind kind_of(Characters text) {
    if (std::ranges::all_of(text, is_digit)) {
        return LineKind::digits;
    }
    if (is_comment(text) || is_colour(text) || is_labelled(text)) {
        return LineKind::remark;
    }
    const bool has_digit = std::ranges::any_of(text, is_digit);
    if (is_mostly_words(text) || is_banner(text)) {
        const bool has_value = has_digit || text.find_first_of(U"=:") != Characters::npos;
        return has_value && is_letter(text.front()) ? LineKind::remark : LineKind::words;
    }
    const auto other = [](char32_t c) {
        return !is_digit(c) && Characters(U" \t,;").find(c) == Characters::npos;
    };
    return has_digit && std::ranges::count_if(text, other) <= 2 ? LineKind::figures
                                                                : LineKind::tiles;
}

} // namespace

LineFacts facts_of(std::string_view line) {
    LineFacts facts;
    facts.length = static_cast<int>(
        std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }));
    facts.spaces = static_cast<int>(std::ranges::count(line, ' '));
    const std::size_t start = line.find_first_not_of(" \t");
    if (start == std::string_view::npos) {
        return facts;
    }
    const std::size_t end = line.find_last_not_of(" \t") + 1;
    const std::string_view body = line.substr(start, end - start);
    const std::u32string sample = code_points(body.substr(0, sampled_bytes));
    facts.kind = fraction_in_row(body.substr(0, sampled_bytes)).empty() ? kind_of(sample)
                                                                        : LineKind::figures;
    facts.width = facts.length - static_cast<int>(line.size() - end);
    facts.indented = start > 0;
    facts.spaced = sample.find(U' ') != std::u32string::npos;
    facts.drawn = is_drawn(sample);
    facts.lettered = std::ranges::any_of(sample, is_letter_or_digit);
    facts.first = body.front();
    facts.last = body.back();
    facts.alphabet = alphabet_of(sample);
    return facts;
}

bool is_written_text(const LineFacts& line) {
    return line.kind == LineKind::words || line.kind == LineKind::remark;
}

bool has_word(std::string_view line) {
    return letters_in_words(code_points(line.substr(0, sampled_bytes))) > 0;
}

bool is_blank(std::string_view line) {
    return line.find_first_not_of(" \t") == std::string_view::npos;
}

bool is_closed(std::span<const LineFacts> rows) {
    const char wall = rows.front().first;
    return rows.size() >= 3 && rows.front().alphabet.count() == 1 &&
           rows.back().alphabet == rows.front().alphabet &&
           std::ranges::all_of(rows,
                               [&](auto& row) { return row.first == wall && row.last == wall; });
}

double share_known(const Alphabet& alphabet, const Alphabet& known) {
    if (alphabet.none()) {
        return 1;
    }
    return static_cast<double>((alphabet & known).count()) / static_cast<double>(alphabet.count());
}

} // namespace phasewright::formats
