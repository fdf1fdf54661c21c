// A game's source code as lines of tokens. It is read loosely, the same way in every language.
#pragma once

#include <filesystem>
#include <memory>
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
};

using CodeLine = std::vector<CodeToken>;

struct CodeFile {
    std::string path;
    /// What the tokens point into.
    std::shared_ptr<const std::string> text;
    /// A README is one long comment.
    std::vector<CodeLine> lines;
};

CodeFile split_code(std::string path, std::string text);
/// Reads the first of these files, up to a limit, and passes over those too large to be written by
/// a person.
std::vector<CodeFile> read_code(const std::filesystem::path& root,
                                const std::vector<std::string>& paths);

} // namespace phasewright::storage
