#include "formats/literals/tokens.h"

#include "formats/literals/spelling.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace phasewright::formats {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

bool is_word_byte(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
           (byte >= 'A' && byte <= 'Z') || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

class Lexer {
public:
    Lexer(const TextFile& file, const Language& language)
        : file_(file), language_(language), text_(file.text()), at_(file.start_of(0)),
          unclosed_until_(language.quotes.size()) {
        const auto note = [&](std::string_view start) {
            may_open_[static_cast<unsigned char>(start.front())] = true;
        };
        std::ranges::for_each(language.line_comments, note);
        std::ranges::for_each(language.block_comments, note, &BlockComment::open);
        std::ranges::for_each(language.quotes, note, &Quote::open);
    }

    std::vector<Token> run() {
        while (at_ < text_.size()) {
            const auto byte = static_cast<unsigned char>(text_[at_]);
            if (byte <= ' ') {
                ++at_;
            } else if (!may_open_[byte] || !(skip_comment() || take_string())) {
                take_word_or_mark();
            }
        }
        return std::move(tokens_);
    }

private:
    bool sees(std::string_view text) const { return text_.substr(at_).starts_with(text); }

    void skip_line() { at_ = std::min(text_.find_first_of("\r\n", at_), text_.size()); }

    void add(Token::Kind kind, std::size_t end, const Quote* quote = nullptr) {
        while (line_ + 1 < file_.line_count() && file_.start_of(line_ + 1) <= at_) {
            ++line_;
        }
        tokens_.push_back(
            {.kind = kind,
             .range = {static_cast<std::uint32_t>(at_), static_cast<std::uint32_t>(end)},
             .line = line_,
             .quote = quote});
        at_ = end;
    }

    bool skip_comment() {
        for (const auto& [open, close] : language_.block_comments) {
            if (sees(open)) {
                const std::size_t end = text_.find(close, at_ + open.size());
                at_ = end == std::string_view::npos ? text_.size() : end + close.size();
                return true;
            }
        }
        if (std::ranges::none_of(language_.line_comments, [&](auto mark) { return sees(mark); })) {
            return false;
        }
        skip_line();
        return true;
    }

    bool take_string() {
        for (std::size_t i = 0; i < language_.quotes.size(); ++i) {
            const Quote& quote = language_.quotes[i];
            if (at_ >= unclosed_until_[i] && quote.open == "R\"(" &&
                take_delimited_string(quote, unclosed_until_[i])) {
                return true;
            }
            if (at_ >= unclosed_until_[i] && sees(quote.open)) {
                if (const auto end = end_of_string(quote, unclosed_until_[i])) {
                    add(Token::Kind::string, *end, &quote);
                    return true;
                }
            }
        }
        return false;
    }

    /// C++'s R"map( ... )map". The token leaves out as many bytes as the word has at each end, so
    /// that its text lies where that of a plain R"( would.
    bool take_delimited_string(const Quote& quote, std::size_t& searched) {
        constexpr std::size_t longest_word = 16;
        const std::string_view start = sees("R\"") ? text_.substr(at_ + 2, longest_word + 1) : "";
        const std::size_t length = start.find_first_of("( \r\n");
        if (length == 0 || length == start.npos || start[length] != '(') {
            return false;
        }
        const std::string close = ")" + std::string(start.substr(0, length)) + "\"";
        const std::size_t end = text_.find(close, at_ + length + quote.open.size());
        if (end == text_.npos) {
            searched = text_.size();
            return false;
        }
        at_ += length;
        add(Token::Kind::string, end + quote.close.size(), &quote);
        at_ += length;
        return true;
    }

    /// With no value, `searched` is how far there is no end, so that no byte is searched twice.
    std::optional<std::size_t> end_of_string(const Quote& quote, std::size_t& searched) const {
        std::string_view rest = text_.substr(at_ + quote.open.size());
        const auto offset = [&] { return text_.size() - rest.size(); };
        if (quote.holds == Quote::Holds::one_character && !rest.empty()) {
            take_string_character(rest, quote);
            return rest.starts_with(quote.close) ? std::optional(offset() + 1) : std::nullopt;
        }
        while (!rest.empty()) {
            const char byte = rest.front();
            std::size_t length = 1;
            if (byte == quote.close.front() && rest.starts_with(quote.close)) {
                if (quote.escape != Escape::doubled || !rest.substr(1).starts_with(byte)) {
                    return offset() + quote.close.size();
                }
                length = 2;
            } else if (byte == '\\' && quote.escape == Escape::backslash) {
                length = rest.starts_with("\\\r\n") ? 3 : 2;
            } else if ((byte == '\n' || byte == '\r') && quote.holds != Quote::Holds::many_lines) {
                break;
            }
            rest.remove_prefix(std::min(length, rest.size()));
        }
        searched = offset();
        return std::nullopt;
    }

    void take_word_or_mark() {
        const char byte = text_[at_];
        const bool prefixed = at_ + 1 < text_.size() && is_word_byte(text_[at_ + 1]) &&
                              std::ranges::any_of(language_.hex_prefixes, [&](auto prefix) {
                                  return prefix.front() == byte;
                              });
        if (!prefixed && !is_word_byte(byte)) {
            const bool opens = opening_brackets.find(byte) != std::string_view::npos;
            const bool closes = closing_brackets.find(byte) != std::string_view::npos;
            add(opens ? Token::Kind::open : (closes ? Token::Kind::close : Token::Kind::mark),
                at_ + 1);
            return;
        }
        const bool number = prefixed || (byte >= '0' && byte <= '9');
        std::size_t end = at_ + 1;
        while (end < text_.size() && (is_word_byte(text_[end]) || (number && is_fraction(end))) &&
               !starts_raw_string(end)) {
            ++end;
        }
        end = language_.numbered_lines ? end_in_tight_data(end) : end;
        const std::string_view word = text_.substr(at_, end - at_);
        if (language_.numbered_lines && (word == "REM" || word == "rem" || word == "Rem")) {
            skip_line();
        } else {
            add(number ? Token::Kind::number : Token::Kind::word, end);
        }
    }

    /// Old BASIC needs no blanks in "100DATA1,0,1".
    std::size_t end_in_tight_data(std::size_t end) const {
        const std::string_view word = text_.substr(at_, end - at_);
        const std::size_t first = std::min(word.find_first_not_of("0123456789"), word.size());
        const std::string_view letters =
            word.substr(first, word.find_last_not_of("0123456789") + 1 - first);
        if (!is_listed(letters, " DATA data ")) {
            return end;
        }
        const bool listed = text_.substr(end).starts_with(',');
        return first > 0 ? at_ + first : (listed ? at_ + letters.size() : end);
    }

    bool is_fraction(std::size_t dot) const {
        return text_[dot] == '.' && dot + 1 < text_.size() &&
               std::isdigit(static_cast<unsigned char>(text_[dot + 1])) != 0;
    }

    /// As after the L of LR"( or the b of br".
    bool starts_raw_string(std::size_t at) const {
        const auto opens = [&](const Quote& quote) {
            return text_.substr(at).starts_with(quote.open);
        };
        return at == at_ + 1 && (text_[at] == 'R' || text_[at] == 'r') &&
               std::ranges::any_of(language_.quotes, opens);
    }

    const TextFile& file_;
    const Language& language_;
    std::string_view text_;
    std::size_t at_;
    int line_ = 0;
    /// By first byte: whether a comment or a string can start with it.
    std::array<bool, 256> may_open_{};
    std::vector<std::size_t> unclosed_until_;
    std::vector<Token> tokens_;
};

} // namespace

Tokens::Tokens(const TextFile& file, const Language& language)
    : file_(file), language_(language), tokens_(Lexer(file, language).run()) {
    pair_brackets();
}

void Tokens::pair_brackets() {
    constexpr std::size_t max_depth = 64;
    std::vector<int> open;
    for (int index = 0; index < count(); ++index) {
        Token& token = tokens_[index];
        if (token.kind == Token::Kind::open && open.size() < max_depth) {
            open.push_back(index);
        } else if (token.kind == Token::Kind::close) {
            const char wanted = opening_brackets[closing_brackets.find(text(index))];
            const auto found = std::find_if(open.rbegin(), open.rend(),
                                            [&](int one) { return text(one).front() == wanted; });
            if (found != open.rend()) {
                token.partner = *found;
                tokens_[*found].partner = index;
                open.erase(found.base() - 1, open.end());
            }
        }
    }
    int parent = -1;
    for (int index = 0; index < count(); ++index) {
        Token& token = tokens_[index];
        const bool bracket = token.kind == Token::Kind::open || token.kind == Token::Kind::close;
        token.kind = bracket && token.partner < 0 ? Token::Kind::mark : token.kind;
        token.parent = token.kind == Token::Kind::close ? tokens_[token.partner].parent : parent;
        parent = token.kind == Token::Kind::open ? index : token.parent;
    }
}

const Token& Tokens::operator[](int index) const {
    static const Token outside{.line = -1};
    return index >= 0 && index < count() ? tokens_[index] : outside;
}

TextRange Tokens::range_of(TokenSpan span) const {
    return {tokens_[span.first].range.begin, tokens_[span.end - 1].range.end};
}

std::string_view Tokens::gap_before(int index) const {
    return TextRange{(*this)[index - 1].range.end, tokens_[index].range.begin}.in(file_.text());
}

std::optional<std::int64_t> Tokens::value(int index) const {
    return is(index, Token::Kind::number) ? number_value(text(index), &language_) : std::nullopt;
}

std::vector<TokenSpan> Tokens::items(TokenSpan span) const {
    std::vector<TokenSpan> found;
    int first = span.first;
    for (int index = span.first; index < span.end; ++index) {
        if (is(index, Token::Kind::open)) {
            index = tokens_[index].partner;
        } else if (text(index) == ",") {
            found.push_back({first, index});
            first = index + 1;
        }
    }
    if (first < span.end) {
        found.push_back({first, span.end});
    }
    return found;
}

std::vector<LiteralCell> Tokens::characters(int index) const {
    const Quote& quote = *tokens_[index].quote;
    const auto end = static_cast<std::uint32_t>(tokens_[index].range.end - quote.close.size());
    std::string_view rest = text(index).substr(quote.open.size());
    rest.remove_suffix(quote.close.size());
    std::vector<LiteralCell> cells;
    while (!rest.empty()) {
        const auto begin = static_cast<std::uint32_t>(end - rest.size());
        std::string glyph = take_string_character(rest, quote);
        cells.push_back({{begin, static_cast<std::uint32_t>(end - rest.size())}, std::move(glyph)});
    }
    return cells;
}

} // namespace phasewright::formats
