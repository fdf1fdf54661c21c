// Turns users' names into identifiers that every target language accepts.
#pragma once

#include <map>
#include <set>
#include <string>

namespace phasewright::pipeline {

/// Lower-case ASCII letters, digits and single underscores between them, beginning with a letter.
/// Accents are dropped and Cyrillic is spelt out. `fallback` serves where no letter comes first.
std::string identifier_from(std::string_view name, std::string_view fallback);

/// What to make a tile's identifier from: its name, or else its number or its character's code.
std::string tile_word(const std::string& name, const std::string& glyph);

/// Hands out identifiers that differ from one another, by adding _2, _3 and so on.
class Identifiers {
public:
    /// Keeps a word, such as a keyword of the language, from being handed out.
    void reserve(std::string word) { taken_.insert(std::move(word)); }
    std::string add(std::string_view name, std::string_view fallback);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> last_number_;
};

} // namespace phasewright::pipeline
