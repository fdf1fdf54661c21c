#include "editor/pipeline/export/identifiers.h"

#include "formats/unicode.h"

#include <array>

namespace phasewright::pipeline {
namespace {

/// Leaves room for a prefix and a number within the 63 characters that Turbo Pascal and C tell
/// apart.
constexpr std::size_t longest_identifier = 40;

/// Empty for a letter with no sound, and "_" for what is not a letter or a digit.
std::string spelt_in_ascii(char32_t letter) {
    constexpr std::string_view latin_from_a_grave = "aaaaaaaceeeeiiiidnooooo_ouuuuyty";
    constexpr std::array cyrillic{"a",  "b",  "v",  "g",    "d", "e", "zh", "z", "i",  "y", "k",
                                  "l",  "m",  "n",  "o",    "p", "r", "s",  "t", "u",  "f", "kh",
                                  "ts", "ch", "sh", "shch", "",  "y", "",   "e", "yu", "ya"};
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
        return formats::to_utf8(letter);
    }
    if (letter >= U'à' && letter <= U'ÿ') {
        return std::string(latin_from_a_grave.substr(letter - U'à', 1));
    }
    if (letter >= U'а' && letter <= U'я') {
        return cyrillic[letter - U'а'];
    }
    return letter == U'ё' ? "e" : "_";
}

} // namespace

std::string identifier_from(std::string_view name, std::string_view fallback) {
    std::string word;
    for (const char32_t letter : formats::code_points(formats::lower_case(name))) {
        const std::string spelt = spelt_in_ascii(letter);
        if (spelt != "_" || !(word.empty() || word.ends_with('_'))) {
            word += spelt;
        }
    }
    if (word.empty() || word.front() <= '9') {
        word = std::string(fallback) + "_" + word;
    }
    word.resize(std::min(word.size(), longest_identifier));
    if (word.ends_with('_')) {
        word.pop_back();
    }
    return word;
}

std::string tile_word(const std::string& name, const std::string& glyph) {
    if (!name.empty()) {
        return name;
    }
    const std::u32string letters = formats::code_points(glyph);
    if (letters.size() != 1 || (letters[0] >= '0' && letters[0] <= '9')) {
        return glyph.starts_with('-') ? "number minus" + glyph : "number " + glyph;
    }
    return "char " + std::to_string(letters[0]);
}

std::string Identifiers::add(std::string_view name, std::string_view fallback) {
    const std::string stem = identifier_from(name, fallback);
    std::string word = stem;
    int& number = last_number_.try_emplace(stem, 1).first->second;
    while (!taken_.insert(word).second) {
        word = stem + "_" + std::to_string(++number);
    }
    return word;
}

} // namespace phasewright::pipeline
