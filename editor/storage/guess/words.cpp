#include "editor/storage/guess/words.h"

#include "editor/storage/guess/vocabulary.h"
#include "formats/unicode.h"

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace phasewright::storage {
namespace {

/// In bytes. Shorter words turn up inside others by chance.
constexpr std::size_t shortest_word_part = 4;
constexpr std::size_t longest_word = 40;

constexpr double weak_word_weight = 0.35;

const std::unordered_map<std::string, Meaning>& meanings_by_word() {
    static const auto meanings = [] {
        std::unordered_map<std::string, Meaning> all;
        for (const WordsOfSense& row : vocabulary) {
            for (const auto list : {row.english, row.spanish, row.portuguese, row.russian}) {
                std::istringstream words{std::string(list)};
                for (std::string word; words >> word;) {
                    const bool is_weak = word.starts_with('~');
                    all.emplace(word.substr(is_weak ? 1 : 0),
                                Meaning{row.sense, {}, is_weak ? weak_word_weight : 1});
                }
            }
        }
        return all;
    }();
    return meanings;
}

const Meaning* listed_meaning(const std::string& word) {
    const auto found = meanings_by_word().find(word);
    return found == meanings_by_word().end() ? nullptr : &found->second;
}

const Meaning* meaning_of_word(const std::string& word) {
    const Meaning* meaning = listed_meaning(word);
    for (const std::string_view plural : {"s", "es"}) {
        if (!meaning && word.size() > plural.size() + 2 && word.ends_with(plural)) {
            meaning = listed_meaning(word.substr(0, word.size() - plural.size()));
        }
    }
    for (std::size_t length = word.size(); !meaning && length >= shortest_word_part; --length) {
        meaning = listed_meaning(word.substr(0, length) + '*');
    }
    return meaning;
}

void add_if_for_glyphs(std::vector<Meaning>& meanings, const Meaning* meaning,
                       const std::string& word) {
    if (meaning != nullptr && is_for_glyphs(meaning->sense)) {
        meanings.push_back({meaning->sense, word, meaning->weight});
    }
}

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_small_letter(char c) {
    return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

} // namespace

std::vector<std::string> split_words(std::string_view text) {
    std::vector<std::string> words;
    std::size_t first = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const bool is_letter =
            at < text.size() && (is_capital(text[at]) || is_small_letter(text[at]));
        const bool starts_word = is_letter && at > 0 && is_capital(text[at]) &&
                                 text[at - 1] >= 'a' && text[at - 1] <= 'z';
        if (!is_letter || starts_word) {
            if (at > first && at - first <= longest_word) {
                words.push_back(formats::lower_case(text.substr(first, at - first)));
            }
            first = is_letter ? at : at + 1;
        }
    }
    return words;
}

std::optional<Sense> sense_of(const std::string& word) {
    const Meaning* meaning = meaning_of_word(word);
    return meaning != nullptr ? std::optional(meaning->sense) : std::nullopt;
}

bool mentions(std::string_view text, Sense sense) {
    return std::ranges::any_of(split_words(text),
                               [&](const std::string& word) { return sense_of(word) == sense; });
}

std::vector<Meaning> meanings_of(std::string_view name) {
    std::vector<Meaning> meanings;
    for (const std::string& word : split_words(name)) {
        add_if_for_glyphs(meanings, meaning_of_word(word), word);
    }
    const auto has = [&](Sense sense) {
        return std::ranges::count(meanings, sense, &Meaning::sense) > 0;
    };
    if (has(Sense::goal) && (has(Sense::box) || has(Sense::player))) {
        return {{has(Sense::box) ? Sense::box_on_goal : Sense::player_on_goal, std::string(name)}};
    }
    return meanings;
}

std::vector<Meaning> meanings_of_file(std::string_view name) {
    std::vector<Meaning> meanings = meanings_of(name);
    for (const std::string& word : split_words(name)) {
        const std::size_t parts = sense_of(word) ? 0 : word.size();
        for (std::size_t length = shortest_word_part; length < parts; ++length) {
            for (const auto& part : {word.substr(0, length), word.substr(word.size() - length)}) {
                add_if_for_glyphs(meanings, listed_meaning(part), part);
            }
        }
    }
    return meanings;
}

} // namespace phasewright::storage
