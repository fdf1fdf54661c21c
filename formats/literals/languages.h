// The little that the reader of literals must know of each language: its comments and its quotes.
#pragma once

#include <string_view>
#include <vector>

namespace phasewright::formats {

/// How a string holds its own closing quote.
enum class Escape {
    none,
    backslash,
    doubled,
    /// As a number between two strings, on which all assemblers agree: "##",34,"##".
    number
};

struct Quote {
    enum class Holds { one_character, one_line, many_lines };

    std::string_view open;
    std::string_view close;
    Escape escape = Escape::backslash;
    Holds holds = Holds::one_line;
    /// Characters that would start an interpolation.
    std::string_view special;
};

struct BlockComment {
    std::string_view open;
    std::string_view close;
};

struct Language {
    /// With a space on both sides of each, as in the other lists of words.
    std::string_view extensions;
    std::vector<std::string_view> line_comments;
    std::vector<BlockComment> block_comments;
    /// Longer openings come first.
    std::vector<Quote> quotes;
    /// The statements that list data, in lower case.
    std::string_view data_words;
    /// What comes before hexadecimal digits, besides "0x". In lower case.
    std::vector<std::string_view> hex_prefixes;
    /// Whether a string is bytes, so that a character past ASCII would take several cells.
    bool byte_strings = false;
    /// Whether 010 is eight.
    bool octal = false;
    /// Whether a line may start with its number, and REM starts a comment.
    bool numbered_lines = false;
};

/// Null unless the file's name ends as source code or JSON does.
const Language* language_of(std::string_view file_name);
/// For a file whose name says nothing: C's brackets, with any quotes.
const Language& usual_language();

/// `list` has a space on both sides of each word.
bool is_listed(std::string_view word, std::string_view list);

} // namespace phasewright::formats
