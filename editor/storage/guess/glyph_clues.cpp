#include "editor/storage/guess/glyph_clues.h"

#include "formats/unicode.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>
#include <span>
#include <unordered_map>

namespace phasewright::storage {
namespace {

using model::TileId;
using CodeTokens = std::span<const CodeToken>;
using TokenKind = CodeToken::Kind;

/// `WALL = '#'` and `'#': wall` say more than the lines that follow `if (c == '#')`.
constexpr double definition_weight = 3;
constexpr std::array following_weights{1.0, 0.7, 0.5, 0.3};
constexpr int max_mentions_of_glyph = 200;

bool is_any_of(const CodeToken& token, std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(texts, [&](std::string_view text) { return token.is(text); });
}

bool speaks_of(CodeTokens tokens, Sense sense) {
    return std::ranges::any_of(tokens, [&](const CodeToken& token) {
        return token.kind == TokenKind::name && mentions(token.text, sense);
    });
}

bool has_two_indices(CodeTokens tokens) {
    return std::ranges::adjacent_find(tokens, [](const CodeToken& a, const CodeToken& b) {
               return a.is("]") && b.is("[");
           }) != tokens.end();
}

bool is_comment_line(const CodeLine& line) {
    return !line.empty() && line.front().in_comment;
}

/// Whether a name is that of a kind of tile and no more: WALL and TILE_WALL, but not WALL_COUNT.
bool names_a_tile(std::string_view name) {
    const auto is_tile_word = [](const std::string& word) {
        const auto sense = sense_of(word);
        return word.size() <= 2 || (sense && (is_for_glyphs(*sense) || sense == Sense::cell ||
                                              sense == Sense::grid));
    };
    const auto words = split_words(name);
    const bool is_coordinate = !words.empty() && (words.back() == "x" || words.back() == "y");
    return !is_coordinate && !meanings_of(name).empty() && std::ranges::all_of(words, is_tile_word);
}

class ClueFinder {
public:
    explicit ClueFinder(const model::Legend& legend)
        : clues_(legend.tiles.size()), mentions_(legend.tiles.size()) {
        for (std::size_t tile = 0; tile < legend.tiles.size(); ++tile) {
            glyphs_.emplace(legend.tiles[tile].glyph, tile);
        }
    }

    /// The constants come first, since each then stands for its glyph.
    std::vector<GlyphClues> find(const std::vector<CodeFile>& code) {
        for (const auto read : {&ClueFinder::read_definition, &ClueFinder::read_use}) {
            for (const CodeFile& file : code) {
                read_file(file, read);
            }
        }
        return std::move(clues_);
    }

private:
    void read_file(const CodeFile& file, void (ClueFinder::*read)(std::size_t)) {
        file_ = &file;
        subject_ = {};
        class_name_ = {};
        for (line_ = 0; line_ < file.lines.size(); ++line_) {
            const CodeTokens line = tokens();
            for (std::size_t at = 0; at < line.size(); ++at) {
                if (!line[at].in_comment && is_any_of(line[at], {"switch", "match", "when"})) {
                    subject_ = line;
                } else if (line[at].is("class")) {
                    class_name_ = line.subspan(at + 1).first(at + 1 < line.size() ? 1 : 0);
                } else if (const auto tile = tile_of(line[at])) {
                    tile_ = *tile;
                    (this->*read)(at);
                }
            }
        }
    }

    CodeTokens tokens() const { return file_->lines[line_]; }

    /// Past either end of the line there is an empty sign.
    CodeToken token_at(std::size_t at) const {
        return at < tokens().size() ? tokens()[at] : CodeToken();
    }

    std::optional<TileId> tile_of(const CodeToken& token) const {
        const bool is_name = token.kind == TokenKind::name;
        if (const auto found = constants_.find(token.text); is_name && found != constants_.end()) {
            return token.in_comment ? std::nullopt : std::optional(found->second);
        }
        const bool is_literal = token.kind == TokenKind::quoted ||
                                token.kind == TokenKind::number || token.in_comment ||
                                (is_name && token.text.size() > 1);
        const auto found = is_literal ? glyphs_.find(token.text) : glyphs_.end();
        return found == glyphs_.end() ? std::nullopt : std::optional(found->second);
    }

    void note(CodeTokens near, double weight) {
        std::vector<Meaning> meanings;
        const std::string place = line_name(*file_, line_);
        for (const CodeToken& token : near) {
            // These are a function of C, and a word of several languages.
            if (token.has_words() && !token.is("exit") && !token.is("end")) {
                clues_[tile_].names[formats::lower_case(token.text)].add(weight, place);
                std::ranges::move(meanings_of(token.text), std::back_inserter(meanings));
            } else if (token.is("exit") && (&token == &near.back() || !(&token + 1)->is("("))) {
                clues_[tile_].names["exit"].add(weight, place);
                meanings.push_back({Sense::exit, "exit"});
            }
        }
        for (const Meaning& meaning : meanings) {
            clues_[tile_].senses[meaning.sense].add(
                weight / static_cast<double>(meanings.size()),
                fmt::format("{} says \"{}\"", place, meaning.word));
        }
    }

    /// `#define WALL '#'`, `WALL = '#'`, `"wall": '#'` or `WALL('#')`.
    void read_definition(std::size_t at) {
        const CodeToken value = token_at(at);
        const bool is_macro = token_at(at - 2).is("define") || token_at(at - 1).is("equ");
        const std::size_t name_at = at - (token_at(at - 2).is("define") ? 1 : 2);
        const CodeToken name = token_at(name_at);
        const bool is_enum = name_at == 0 && token_at(at - 1).is("(") && names_a_tile(name.text);
        const CodeToken next = token_at(at + 1);
        const bool ends = next.text.empty() || next.in_comment || is_any_of(next, {";", ",", "}", ")"});
        if (value.in_comment || value.kind == TokenKind::name || !name.has_words() || !ends ||
            !(is_macro || is_enum || is_any_of(token_at(at - 1), {"=", ":", ":=", "=>"}))) {
            return;
        }
        const bool is_constant = is_macro || std::ranges::none_of(name.text, [](char c) {
                                     return c >= 'a' && c <= 'z';
                                 });
        if (value.kind == TokenKind::number ? !is_constant || !names_a_tile(name.text)
                                            : mentions(name.text, Sense::input)) {
            return;
        }
        if (is_constant && name.kind == TokenKind::name && name.text.size() > 1) {
            constants_.emplace(name.text, tile_);
        }
        note(tokens().subspan(name_at, 1), definition_weight);
        note(comment_after(at), 1);
        if (meanings_of(name.text).empty() && mentions(name.text, Sense::cell)) {
            note(class_name_, 1);
        }
    }

    void read_use(std::size_t at) {
        const CodeToken token = token_at(at);
        const CodeToken before = token_at(at - 1);
        const CodeToken after = token_at(at + 1);
        if (token.in_comment) {
            read_comment(at);
        } else if (before.is("case")) {
            read_test(at, subject_);
        } else if (is_any_of(before, {"==", "==="}) || token_at(at - 2).is("equals") ||
                   token_at(at - 2).is("in") || is_compared_as_member(at)) {
            read_test(at, tokens().first(at));
        } else if (is_any_of(after, {":", "=>", "->"}) && !before.is("?")) {
            const bool is_number = token.kind == TokenKind::number;
            note(entry_after(at), is_number ? 1 : definition_weight);
        } else if (token.kind == TokenKind::quoted && is_any_of(before, {"(", ",", "["}) &&
                   count_glyphs(tokens()) == 1 && token.text != " ") {
            note(tokens(), 0.5);
        }
    }

    /// `cell == Tile.WALL`.
    bool is_compared_as_member(std::size_t at) const {
        return token_at(at - 1).is(".") && is_any_of(token_at(at - 3), {"==", "===", "case"});
    }

    /// A line of a legend: `1 - wall`, `'#' is a wall` or `wall: #`.
    void read_comment(std::size_t at) {
        const std::initializer_list<std::string_view> joints{"=", "-", ":", "->", "=>", "|", "–"};
        const CodeToken token = token_at(at);
        const bool is_markup = token.kind == TokenKind::sign && at > 1;
        const bool is_quoted = token.kind == TokenKind::quoted;
        const bool is_joined = is_any_of(token_at(at + 1), joints) ||
                               (is_quoted && token_at(at + 1).kind == TokenKind::name);
        const bool is_code = std::ranges::any_of(tokens(), [](const CodeToken& each) {
            return each.in_comment && is_any_of(each, {"[", "==", "{"});
        });
        if (is_code || is_markup) {
            return;
        }
        if (is_joined && !entry_after(at).empty()) {
            constexpr std::size_t longest_explanation = 7;
            const CodeTokens entry = entry_after(at);
            note(entry.first(std::min(entry.size(), longest_explanation)), 2);
        } else if (at >= 2 && is_any_of(token_at(at - 1), {"=", ":", "("})) {
            note(tokens().subspan(at - 2, 1), is_quoted ? 2 : 1);
        }
    }

    /// The glyph is compared with `subject`, and what follows is done if they are equal.
    void read_test(std::size_t at, CodeTokens subject) {
        const bool is_of_grid = has_two_indices(subject) || speaks_of(subject, Sense::cell) ||
                                speaks_of(subject, Sense::grid);
        const bool is_of_keys = speaks_of(subject, Sense::input) || speaks_of(subject, Sense::key);
        if ((!is_of_grid && (is_of_keys || token_at(at).kind == TokenKind::number)) ||
            ++mentions_[tile_] > max_mentions_of_glyph) {
            return;
        }
        const double share = 1.0 / std::max(1, count_glyphs(tokens(), token_at(at).kind));
        note(statement_after(at), share);
        note(comment_after(at), 2 * share);
        if (line_ > 0 && is_comment_line(file_->lines[line_ - 1])) {
            note(file_->lines[line_ - 1], share);
        }
        if (!ends_branch(tokens().subspan(at))) {
            note_following_lines(share);
        }
    }

    void note_following_lines(double share) {
        std::size_t noted = 0;
        const std::size_t last = std::min(file_->lines.size(), line_ + 8);
        for (std::size_t next = line_ + 1; next < last && noted < following_weights.size(); ++next) {
            const CodeLine& line = file_->lines[next];
            const bool has_words = std::ranges::any_of(line, &CodeToken::has_words);
            const bool is_branch = std::ranges::any_of(line, [](const CodeToken& token) {
                return is_any_of(token, {"else", "elif", "elseif", "case", "def", "default"});
            });
            const bool is_test = count_glyphs(line, TokenKind::quoted) > 0 &&
                                 std::ranges::count(line, "==", &CodeToken::text) > 0;
            if (noted == 0 && !line.empty() && line.front().is("case") && line.back().is(":")) {
                continue;
            }
            if (is_branch || is_test || (noted > 0 && !has_words)) {
                return;
            }
            if (has_words) {
                note(line, share * following_weights[noted++]);
            }
            if (ends_branch(line)) {
                return;
            }
        }
    }

    static bool ends_branch(CodeTokens line) {
        return std::ranges::any_of(line, [](const CodeToken& token) {
            return is_any_of(token, {"break", "return", "continue"});
        });
    }

    int count_glyphs(CodeTokens line, TokenKind kind = TokenKind::quoted) const {
        std::set<TileId> tiles;
        for (const CodeToken& token : line) {
            if (const auto tile = token.kind == kind && !token.in_comment ? tile_of(token)
                                                                          : std::nullopt) {
                tiles.insert(*tile);
            }
        }
        return static_cast<int>(tiles.size());
    }

    CodeTokens comment_after(std::size_t at) const {
        const CodeTokens rest = tokens().subspan(at);
        return {std::ranges::find_if(rest, &CodeToken::in_comment), rest.end()};
    }

    /// What follows the last test of the line, up to any comment.
    CodeTokens statement_after(std::size_t at) const {
        const CodeTokens rest = tokens().subspan(at + 1);
        const auto end = std::ranges::find_if(rest, [](const CodeToken& token) {
            return token.in_comment || is_any_of(token, {"&", "|", "and", "or", "else", "case"});
        });
        return {rest.begin(), end};
    }

    /// Up to the next entry of a table or a legend.
    CodeTokens entry_after(std::size_t at) const {
        const CodeTokens rest = tokens().subspan(at + 1);
        int depth = 0;
        const auto end = std::ranges::find_if(rest, [&](const CodeToken& token) {
            depth += is_any_of(token, {"(", "{", "["}) ? 1 : 0;
            depth -= is_any_of(token, {")", "}", "]"}) ? 1 : 0;
            const bool is_glyph = token.kind != TokenKind::sign && token.text != "a" &&
                                  glyphs_.contains(token.text);
            return depth <= 0 && (is_any_of(token, {",", ";"}) || is_glyph);
        });
        return {rest.begin(), end};
    }

    std::unordered_map<std::string_view, TileId> glyphs_;
    std::unordered_map<std::string_view, TileId> constants_;
    std::vector<GlyphClues> clues_;
    std::vector<int> mentions_;

    const CodeFile* file_ = nullptr;
    std::size_t line_ = 0;
    TileId tile_ = 0;
    /// The line of the last `switch`.
    CodeTokens subject_;
    CodeTokens class_name_;
};

} // namespace

std::vector<GlyphClues> glyph_clues(const model::Legend& legend,
                                    const std::vector<CodeFile>& code) {
    return ClueFinder(legend).find(code);
}

std::string line_name(const CodeFile& file, std::size_t line) {
    return fmt::format("{}:{}", file.path.substr(file.path.rfind('/') + 1), line + 1);
}

} // namespace phasewright::storage
