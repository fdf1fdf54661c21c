// Source code as tokens, with no comments. Any text can be read: what is not understood becomes
// single marks, and a bracket with no partner is a mark too.
#pragma once

#include "formats/literals/languages.h"
#include "formats/literals/literal.h"

namespace phasewright::formats {

struct Token {
    enum class Kind : std::uint8_t { word, number, string, open, close, mark };

    Kind kind = Kind::mark;
    TextRange range;
    /// From 0: where it starts.
    int line = 0;
    /// Of a bracket: the index of the other one.
    int partner = -1;
    /// The index of the bracket that it lies in, or -1.
    int parent = -1;
    const Quote* quote = nullptr;
};

/// Indexes of tokens: `first` to `end` - 1.
struct TokenSpan {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
};

class Tokens {
public:
    /// Both must outlive this.
    Tokens(const TextFile& file, const Language& language);

    const TextFile& file() const { return file_; }
    const Language& language() const { return language_; }
    int count() const { return static_cast<int>(tokens_.size()); }
    /// Outside the file it is an empty mark on no line.
    const Token& operator[](int index) const;
    std::string_view text(int index) const { return (*this)[index].range.in(file_.text()); }
    bool is(int index, Token::Kind kind) const { return (*this)[index].kind == kind; }
    bool starts_line(int index) const { return (*this)[index - 1].line != (*this)[index].line; }
    TextRange range_of(TokenSpan span) const;
    /// The comments and blanks before a token.
    std::string_view gap_before(int index) const;
    std::optional<std::int64_t> value(int index) const;

    /// What lies between the commas of the span. Brackets are passed over whole.
    std::vector<TokenSpan> items(TokenSpan span) const;
    std::vector<TokenSpan> items_in(int open) const {
        return items({open + 1, (*this)[open].partner});
    }
    /// Each character of a string, with an empty glyph where a backslash continues the line.
    std::vector<LiteralCell> characters(int index) const;

private:
    void pair_brackets();

    const TextFile& file_;
    const Language& language_;
    std::vector<Token> tokens_;
};

} // namespace phasewright::formats
