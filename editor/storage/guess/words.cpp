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

const std::unordered_map<std::string, Sense>& senses_by_word() {
    static const auto senses = [] {
        std::unordered_map<std::string, Sense> all;
        for (const WordsOfSense& row : vocabulary) {
            for (const auto list : {row.english, row.spanish, row.portuguese, row.russian}) {
                std::istringstream words{std::string(list)};
                for (std::string word; words >> word;) {
                    all.emplace(word, row.sense);
                }
            }
        }
        return all;
    }();
    return senses;
}

std::optional<Sense> listed_sense(const std::string& word) {
    const auto found = senses_by_word().find(word);
    return found == senses_by_word().end() ? std::nullopt : std::optional(found->second);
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
        const bool starts_word =
            is_letter && at > 0 && is_capital(text[at]) && text[at - 1] >= 'a' && text[at - 1] <= 'z';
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
    std::optional<Sense> sense = listed_sense(word);
    for (const std::string_view plural : {"s", "es"}) {
        if (!sense && word.size() > plural.size() + 2 && word.ends_with(plural)) {
            sense = listed_sense(word.substr(0, word.size() - plural.size()));
        }
    }
    for (std::size_t length = word.size(); !sense && length >= shortest_word_part; --length) {
        sense = listed_sense(word.substr(0, length) + '*');
    }
    return sense;
}

bool mentions(std::string_view text, Sense sense) {
    return std::ranges::any_of(split_words(text),
                               [&](const std::string& word) { return sense_of(word) == sense; });
}

std::vector<Meaning> meanings_of(std::string_view name) {
    std::vector<Meaning> meanings;
    for (const std::string& word : split_words(name)) {
        if (const auto sense = sense_of(word); sense && is_for_glyphs(*sense)) {
            meanings.push_back({*sense, word});
        }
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
                if (const auto sense = listed_sense(part); sense && is_for_glyphs(*sense)) {
                    meanings.push_back({*sense, part});
                }
            }
        }
    }
    return meanings;
}

} // namespace phasewright::storage
