// A game's source code as lines of tokens. It is read loosely, the same way in every language.
#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace phasewright::storage {

struct CodeToken {
    enum class Kind { name, number, quoted, sign };
    Kind kind = Kind::sign;
    /// Without its quotes.
    std::string_view text;
    bool in_comment = false;

    bool has_words() const { return kind == Kind::name || kind == Kind::quoted; }
    /// Whether it is this keyword or sign.
    bool is(std::string_view other) const { return kind != Kind::quoted && text == other; }
    bool is_any_of(std::initializer_list<std::string_view> others) const {
        return kind != Kind::quoted && std::ranges::count(others, text) > 0;
    }
    /// 1 for an opening bracket, and -1 for a closing one.
    int nesting() const {
        return int{is_any_of({"(", "[", "{"})} - int{is_any_of({")", "]", "}"})};
    }
};

using CodeLine = std::vector<CodeToken>;
using CodeTokens = std::span<const CodeToken>;

/// Past either end there is an empty sign.
inline CodeToken token_at(CodeTokens tokens, std::size_t at) {
    return at < tokens.size() ? tokens[at] : CodeToken();
}
inline bool has_any_of(CodeTokens tokens, std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(tokens,
                               [&](const CodeToken& each) { return each.is_any_of(texts); });
}
/// The part of a line before its comment.
inline CodeTokens code_of(CodeTokens line) {
    return {line.begin(), std::ranges::find_if(line, &CodeToken::in_comment)};
}

struct CodeFile {
    std::string path;
    /// What the tokens point into.
    std::shared_ptr<const std::string> text;
    /// A README is one long comment.
    std::vector<CodeLine> lines;
    /// Of each line, in columns.
    std::vector<int> indents;

    /// "draw.c:42", for a line counted from 0.
    std::string line_name(std::size_t line) const;
};

CodeFile split_code(std::string path, std::string text);
/// Reads the first of these files, up to a limit, and passes over those too large to be written by
/// a person.
std::vector<CodeFile> read_code(const std::filesystem::path& root,
                                const std::vector<std::string>& paths);

} // namespace phasewright::storage
