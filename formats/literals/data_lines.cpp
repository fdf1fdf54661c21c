#include "formats/literals/forms.h"
#include "formats/literals/text_rows.h"
#include "formats/unicode.h"

namespace phasewright::formats {
namespace {

struct DataStatement {
    TokenSpan items;
    /// The token of the label that comes before it, or -1.
    int label = -1;
    /// The first token of its line, or of the label's.
    int first = 0;
};

bool is_data_word(const Tokens& tokens, int index) {
    return tokens.is(index, Token::Kind::word) && tokens.text(index + 1) != ":" &&
           is_listed(lower_case(tokens.text(index)), tokens.language().data_words);
}

/// `keyword` is the first number where a line continues the statement above.
DataStatement statement_at(const Tokens& tokens, int keyword) {
    const bool basic = tokens.language().numbered_lines;
    const bool continued = tokens.is(keyword, Token::Kind::number);
    // The size in "dc.b".
    const bool sized = tokens.text(keyword + 1) == "." && tokens.gap_before(keyword + 1).empty();
    DataStatement statement{{keyword + (continued ? 0 : (sized ? 3 : 1))}};
    int& end = statement.items.end;
    end = std::max(statement.items.first, keyword + 1);
    while (end < tokens.count() && !tokens.starts_line(end) &&
           tokens.text(end) != (basic ? ":" : "\\")) {
        ++end;
    }
    int at = keyword;
    at -= is_listed(tokens.text(at - 1), " . ! ") && !tokens.starts_line(at) ? 1 : 0;
    at -= basic && tokens.is(at - 1, Token::Kind::number) && tokens.starts_line(at - 1) ? 1 : 0;
    const int label = at - (tokens.text(at - 1) == ":" ? (tokens.text(at - 2) == ":" ? 3 : 2) : 1);
    const bool labelled = is_data_label(tokens, label);
    statement.label = labelled ? label : -1;
    statement.first = labelled ? label : at - (tokens.text(at - 1) == ":" ? 1 : 0);
    return statement;
}

/// Whether nothing but the numbers of lines of remarks lies between two statements.
bool follows(const Tokens& tokens, int end, int first) {
    for (int index = end; index < first; ++index) {
        if (!tokens.is(index, Token::Kind::number) && !is_listed(tokens.text(index), " : \\ ")) {
            return false;
        }
    }
    return true;
}

/// BASIC needs no quotes round a row such as #..# or 1001.
std::optional<LiteralRow> unquoted_row(const Tokens& tokens, TokenSpan items) {
    constexpr std::size_t shortest_row = 5;
    if (!tokens.language().numbered_lines || items.size() <= 0) {
        return std::nullopt;
    }
    const TextRange range = tokens.range_of(items);
    const std::string_view text = range.in(tokens.file().text());
    if (text.size() < shortest_row || text.find_first_of(",\"") != std::string_view::npos) {
        return std::nullopt;
    }
    return row_within(tokens.file(), range);
}

void find_unquoted_rows(const Tokens& tokens, std::vector<FoundGrid>& found) {
    std::vector<LiteralRow> rows;
    DataStatement first;
    int end = 0;
    const auto finish = [&] {
        if (rows.size() >= 3) {
            Literal literal = literal_of_text(std::move(rows));
            literal.joint = joint_of(tokens, literal.rows);
            found.push_back({std::move(literal), first.items.first, first.label});
        }
        rows.clear();
    };
    for (int index = 0; index < tokens.count(); ++index) {
        if (!is_data_word(tokens, index)) {
            continue;
        }
        const DataStatement statement = statement_at(tokens, index);
        auto row = unquoted_row(tokens, statement.items);
        if (!row || statement.label >= 0 || !follows(tokens, end, statement.first) ||
            starts_level(tokens, rows, *row)) {
            finish();
        }
        if (row) {
            first = rows.empty() ? statement : first;
            rows.push_back(std::move(*row));
        }
        end = statement.items.end;
        index = std::max(index, end - 1);
    }
    finish();
}

} // namespace

bool is_data_label(const Tokens& tokens, int index) {
    const bool basic = tokens.language().numbered_lines;
    if (basic && tokens.text(index - 1) == "." && tokens.starts_line(index - 1)) {
        return tokens.is(index, Token::Kind::word) && tokens.starts_line(index + 1);
    }
    return tokens.is(index, Token::Kind::word) && tokens.starts_line(index) &&
           !is_listed(lower_case(tokens.text(index)), tokens.language().data_words) &&
           !is_listed(lower_case(tokens.text(index)), " ret rts reti nop endp endm ") &&
           (!basic || tokens.text(index + 1) == ":");
}

void find_data_lines(const Tokens& tokens, const Declarations& declarations,
                     std::vector<FoundGrid>& found) {
    std::vector<LiteralRow> lines;
    DataStatement first;
    int end = 0;
    const auto finish = [&] {
        if (is_large_enough(lines)) {
            const int start = first.items.first;
            StatedSizes stated = declarations.sizes_of(start);
            stated.dimensions.clear();
            for (Literal& level : levels_of_lines(tokens, stated, std::move(lines))) {
                found.push_back({std::move(level), start, first.label});
            }
        }
        lines.clear();
    };
    bool each_labelled = false;
    int label_above = -1;
    for (int index = 0; index < tokens.count() && !tokens.language().data_words.empty(); ++index) {
        const bool continues = !tokens.language().numbered_lines && end > 0 &&
                               tokens.is(index, Token::Kind::number) &&
                               index == end + (tokens.text(end) == "\\" ? 1 : 0);
        if (!continues && !is_data_word(tokens, index)) {
            continue;
        }
        DataStatement statement = statement_at(tokens, index);
        statement.label = continues && lines.empty() ? label_above : statement.label;
        label_above = statement.label;
        auto cells = cells_of(tokens, tokens.items(statement.items));
        const bool next_of_series =
            each_labelled && statement.label >= 0 &&
            words_in_name(tokens.text(statement.label)) == words_in_name(tokens.text(first.label));
        if (!cells || !follows(tokens, end, statement.first) ||
            (statement.label >= 0 && !next_of_series)) {
            finish();
        }
        each_labelled = statement.label >= 0 && (lines.empty() || each_labelled);
        if (cells) {
            first = lines.empty() ? statement : first;
            lines.push_back(row_of(std::move(*cells)));
        }
        end = statement.items.end;
        index = std::max(index, end - 1);
    }
    finish();
    if (tokens.language().numbered_lines) {
        find_unquoted_rows(tokens, found);
    }
}

} // namespace phasewright::formats
