#include "formats/literals/forms.h"

#include "formats/grid_text/guess/line_facts.h"
#include "formats/grid_text/row_reader.h"
#include "formats/literals/likeness.h"
#include "formats/literals/spelling.h"
#include "formats/unicode.h"

#include <algorithm>
#include <fmt/core.h>
#include <numeric>

namespace phasewright::formats {
namespace {

/// A character, or a number or a name in quotes.
std::optional<std::string> glyph_in_quotes(const Tokens& tokens, int index) {
    const std::vector<LiteralCell> characters = tokens.characters(index);
    std::string glyph;
    for (const LiteralCell& character : characters) {
        glyph += character.glyph;
    }
    if (characters.size() <= 1) {
        return glyph.empty() ? " " : glyph;
    }
    return is_word_cell(glyph) && (characters.size() <= 3 || has_word(glyph)) ? std::optional(glyph)
                                                                              : std::nullopt;
}

std::optional<LiteralCell> cell_of(const Tokens& tokens, TokenSpan item) {
    constexpr int most_tokens = 16;
    if (item.size() == 0 || item.size() > most_tokens) {
        return std::nullopt;
    }
    // The brackets of ['#'], a cast and the b of b'#' stay where they are.
    if (tokens[item.first].partner == item.first + 2 && item.size() == 3 &&
        tokens.text(item.first) == "[") {
        item = {item.first + 1, item.end - 1};
    } else if (tokens[item.first].partner == item.first + 2 && item.size() > 3 &&
               tokens.text(item.first) == "(" && tokens.value(item.end - 1) &&
               is_listed(tokens.text(item.first + 1), " byte char short int ")) {
        item.first += 3;
    }
    if (item.size() <= 2 && tokens.is(item.end - 1, Token::Kind::string) &&
        (item.size() == 1 || is_listed(tokens.text(item.first), " b L u U "))) {
        const auto glyph = glyph_in_quotes(tokens, item.end - 1);
        return glyph ? std::optional(LiteralCell{tokens.range_of(item), *glyph}) : std::nullopt;
    }
    const TextRange range = tokens.range_of(item);
    const std::string_view text = range.in(tokens.file().text());
    if (const auto value = number_value(text, &tokens.language())) {
        return LiteralCell{range, std::to_string(*value)};
    }
    const bool bracketed = tokens.is(item.first, Token::Kind::open) ||
                           text.find_first_of("{[=") != std::string_view::npos;
    return is_word_cell(text) && !bracketed ? std::optional(LiteralCell{range, std::string(text)})
                                            : std::nullopt;
}

/// The number of the next line that has one.
std::int64_t next_line_number(const Tokens& tokens, int after) {
    for (int index = after; index < tokens.count(); ++index) {
        if (tokens.starts_line(index) && tokens.value(index)) {
            return tokens.value(index).value_or(0);
        }
    }
    return INT64_MAX;
}

} // namespace

std::string blanks_before(const Tokens& tokens, int index) {
    const std::string_view gap = tokens.gap_before(index);
    if (gap.find_first_of("\r\n") == std::string_view::npos) {
        return std::string(is_blank(gap) ? gap : " ");
    }
    const std::string_view line = tokens.file().line(tokens[index].line);
    return std::string(tokens.file().usual_line_end())
        .append(line.substr(0, line.find_first_not_of(" \t")));
}

bool is_large_enough(const std::vector<LiteralRow>& rows) {
    return rows.size() >= 2 && usual_width(rows) >= 3;
}

std::optional<std::vector<LiteralCell>> cells_of(const Tokens& tokens,
                                                 const std::vector<TokenSpan>& items) {
    std::vector<LiteralCell> cells;
    for (const TokenSpan item : items) {
        auto cell = cell_of(tokens, item);
        if (!cell) {
            return std::nullopt;
        }
        cells.push_back(std::move(*cell));
    }
    return cells.empty() ? std::nullopt : std::optional(std::move(cells));
}

LiteralRow row_of(std::vector<LiteralCell> cells) {
    const TextRange range{cells.front().range.begin, cells.back().range.end};
    return {range, std::move(cells), range.begin};
}

Literal literal_of_cells(const Tokens& tokens, std::vector<LiteralRow> rows) {
    Literal literal{.rows = std::move(rows), .separated = true};
    const std::size_t usual = usual_width(literal.rows);
    for (const LiteralRow& row : literal.rows) {
        for (const LiteralCell& cell : row.cells) {
            const char last = tokens.file().text()[cell.range.end - 1];
            literal.words |= (last != '"' && last != '\'') || !code_of(cell.glyph, false);
        }
        doubt_length(literal, row, usual);
    }
    literal.joint = joint_of(tokens, literal.rows);
    return literal;
}

int token_at(const Tokens& tokens, std::uint32_t offset) {
    int first = 0;
    for (int end = tokens.count(); first < end;) {
        const int middle = std::midpoint(first, end);
        if (tokens[middle].range.begin < offset) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

std::optional<RowJoint> joint_of(const Tokens& tokens, const std::vector<LiteralRow>& rows) {
    const auto between = [&](std::size_t row) {
        return TokenSpan{token_at(tokens, rows[row - 1].range.end),
                         token_at(tokens, rows[row].range.begin)};
    };
    const TokenSpan last = between(rows.size() - 1);
    const TokenSpan earlier = rows.size() > 2 ? between(rows.size() - 2) : last;
    RowJoint joint;
    for (int index = last.first; index <= last.end; ++index) {
        std::string& text = joint.counter ? joint.after : joint.before;
        text += blanks_before(tokens, index);
        const bool numbers_line =
            tokens.language().numbered_lines && tokens.starts_line(index) && tokens.value(index);
        const bool differs = earlier.size() == last.size() &&
                             tokens.text(index) != tokens.text(index - last.first + earlier.first);
        if (index == last.end) {
            break;
        }
        if (!differs && !numbers_line) {
            text += tokens.text(index);
            continue;
        }
        if (joint.counter || tokens.value(index).value_or(INT32_MAX) >= INT32_MAX) {
            return std::nullopt;
        }
        joint.counter = tokens.value(index);
        joint.counter_limit = numbers_line ? next_line_number(tokens, last.end) : INT64_MAX;
    }
    return joint;
}

std::optional<std::string> joint_between(const Tokens& tokens, int end, int first) {
    if (first - end > longest_joint) {
        return std::nullopt;
    }
    std::string joint;
    for (int index = end; index < first; ++index) {
        const std::string_view text = tokens.text(index);
        if (!(tokens.language().numbered_lines && tokens.starts_line(index) &&
              tokens.value(index))) {
            joint += text.substr(0, text.find_last_not_of("0123456789") + 1);
        }
    }
    if (!tokens.language().numbered_lines) {
        return joint;
    }
    // One line of BASIC may hold several rows.
    joint.erase(0, joint.find_first_not_of(':'));
    return lower_case(joint) == "data" ? "," : joint;
}

int name_on_line(const Tokens& tokens, int first) {
    int start = first;
    while (!tokens.starts_line(start) && first - start < longest_joint) {
        --start;
    }
    if (tokens.language().numbered_lines && tokens.text(first - 1) == "=") {
        return -1;
    }
    if (tokens.language().data_words.empty()) {
        const bool argument = tokens.text(first - 1) == "," && tokens.text(start + 1) == "(";
        int name = argument ? start + 2 : -1;
        for (int at = start; at < first && tokens.text(at) != "="; ++at) {
            name = is_method(tokens, at) ? at - 2 : name;
        }
        return tokens.is(name, Token::Kind::word) && tokens.text(first + 2) != "," ? name : -1;
    }
    for (const int name : {start, start - 2, start - 1}) {
        if (is_data_label(tokens, name) && (name != start - 2 || tokens.text(start - 1) == ":")) {
            return name;
        }
    }
    return -1;
}

bool is_level_title(std::string_view comment) {
    const bool numbered = comment.find_first_of("0123456789") != std::string_view::npos;
    const std::vector<std::string> words = words_in_name(comment);
    const auto digits = std::ranges::count_if(comment, [](char c) { return c >= '0' && c <= '9'; });
    if (words.empty() || words.size() > 6 ||
        has_listed_word(comment, " row rows line linha fila col column continued ")) {
        return words.empty() && numbered && digits <= 3;
    }
    return numbered
               ? is_named_as_level(comment) || has_listed_word(comment, " screen pantalla tela ")
               : words.size() <= 2 && is_named_as_level(words.front());
}

bool starts_level(const Tokens& tokens, const std::vector<LiteralRow>& above,
                  const LiteralRow& row) {
    const TextFile& file = tokens.file();
    const auto lines_between = [&](const LiteralRow& upper, const LiteralRow& lower) {
        return std::pair(file.line_at(upper.range.end - 1) + 1, file.line_at(lower.range.begin));
    };
    if (above.size() < 3) {
        return false;
    }
    const auto [first, end] = lines_between(above.back(), row);
    // Where every row has a line above it, that is no title.
    if (const auto [start, second] = lines_between(above[0], above[1]);
        first >= end || second - start >= end - first) {
        return false;
    }
    bool has_gap = false;
    for (int line = first; line < end; ++line) {
        std::string_view comment = file.line(line);
        has_gap |= is_blank(comment);
        if (tokens.language().numbered_lines && !comment.empty()) {
            // The line's number and its REM.
            comment.remove_prefix(std::min(comment.find_first_of("Mm'"), comment.size() - 1) + 1);
        }
        if (is_level_title(comment)) {
            return true;
        }
    }
    const bool open_above = is_wall_row(above.front()) && !is_wall_row(above.back());
    if (has_gap && !open_above && above.size() >= 5 && !tokens.language().data_words.empty()) {
        return true;
    }
    return is_wall_row(above.back()) && is_wall_row(row) && is_wall_row(above.front()) &&
           !std::ranges::all_of(above, is_wall_row) &&
           row.cells.back().glyph == above.back().cells.back().glyph &&
           (row.quote != nullptr || row.cells.back().glyph != "0");
}

} // namespace phasewright::formats
