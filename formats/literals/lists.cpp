#include "formats/literals/forms.h"

namespace phasewright::formats {
namespace {

/// The bracket round the cells of an item such as `[1, 0]`, `new int[]{1, 0}` or `vec![1, 0]`.
int bracket_of_row(const Tokens& tokens, TokenSpan item) {
    if (item.size() < 2 || !tokens.is(item.end - 1, Token::Kind::close)) {
        return -1;
    }
    int open = tokens[item.end - 1].partner;
    while (tokens.is(open + 1, Token::Kind::open) &&
           tokens[open + 1].partner + 1 == tokens[open].partner) {
        ++open;
    }
    return open;
}

/// Empty unless every item is a row of cells.
std::vector<LiteralRow> bracketed_rows(const Tokens& tokens, const std::vector<TokenSpan>& items) {
    std::vector<LiteralRow> rows;
    for (const TokenSpan item : items) {
        const int open = bracket_of_row(tokens, item);
        auto cells = open < 0 ? std::nullopt : cells_of(tokens, tokens.items_in(open));
        if (!cells) {
            return {};
        }
        const int first = tokens[item.end - 1].partner;
        rows.push_back({tokens.range_of({first, item.end}), std::move(*cells)});
    }
    return rows;
}

std::vector<LiteralRow> cells_by_line(const TextFile& file, std::vector<LiteralCell> cells) {
    std::vector<LiteralRow> lines;
    std::size_t next_line = 0;
    for (LiteralCell& cell : cells) {
        if (lines.empty() || cell.range.begin >= next_line) {
            lines.push_back({cell.range});
            next_line = file.start_of(file.line_at(cell.range.begin) + 1);
        }
        lines.back().range.end = cell.range.end;
        lines.back().cells.push_back(std::move(cell));
    }
    return lines;
}

/// Whether each of the rows is a whole level, written over several lines or as large as the code
/// says that a level is.
bool are_flat_levels(const Tokens& tokens, const std::vector<LiteralRow>& rows,
                     const StatedSizes& stated) {
    const LiteralRow& row = rows.front();
    const auto cells = std::ssize(row.cells);
    const std::vector<LiteralRow> lines = cells_by_line(tokens.file(), row.cells);
    if (lines.size() >= 3 && usual_width(lines) >= 3 && rows.size() * 4 < row.cells.size()) {
        return true;
    }
    for (const StatedNumber& width : stated.widths) {
        for (const StatedNumber& height : stated.heights) {
            if (width.size >= 3 && height.size >= 3 && cells % width.size == 0 &&
                cells / width.size == height.size) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

void find_lists(const Tokens& tokens, const Declarations& declarations,
                std::vector<FoundGrid>& found) {
    constexpr int fewest_tokens = 14;
    constexpr std::size_t fewest_cells = 9;
    for (int open = 0; open < tokens.count(); ++open) {
        if (!tokens.is(open, Token::Kind::open) || tokens[open].partner - open < fewest_tokens) {
            continue;
        }
        const std::vector<TokenSpan> items = tokens.items_in(open);
        if (std::vector<LiteralRow> rows = bracketed_rows(tokens, items); is_large_enough(rows)) {
            if (!are_flat_levels(tokens, rows, declarations.sizes_of(open))) {
                found.push_back({literal_of_cells(tokens, std::move(rows)), open});
                open = tokens[open].partner;
            }
        } else if (auto cells =
                       items.size() < fewest_cells ? std::nullopt : cells_of(tokens, items)) {
            for (Literal& level : levels_of_lines(tokens, declarations.sizes_of(open),
                                                  cells_by_line(tokens.file(), std::move(*cells)))) {
                found.push_back({std::move(level), open});
            }
        }
    }
}

} // namespace phasewright::formats
