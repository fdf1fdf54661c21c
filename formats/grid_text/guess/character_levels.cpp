#include "formats/grid_text/guess/character_levels.h"

#include "formats/grid_text/guess/open_air.h"
#include "formats/grid_text/guess/row_marks.h"
#include "formats/grid_text/guess/titles.h"

namespace phasewright::formats {
namespace {

using FactsOfLines = std::span<const LineFacts>;

/// Bare numbers this short are more likely settings than rows.
constexpr int widest_setting = 4;

/// Rows that follow one another.
struct Piece {
    int first = 0;
    int end = 0;
    int width = 0;
    Alphabet alphabet;
    bool indented = false;
    bool only_digits = true;

    int height() const { return end - first; }
    std::int64_t area() const { return std::int64_t{width} * height(); }

    void extend_over(const Piece& below) {
        end = below.end;
        width = std::max(width, below.width);
        alphabet |= below.alphabet;
        indented |= below.indented;
        only_digits &= below.only_digits;
    }
};

FactsOfLines rows_of(FactsOfLines lines, const Piece& piece) {
    return lines.subspan(piece.first, piece.height());
}

/// Platforms in the air, or the ground under them: too little to be a level on its own.
bool is_scrap(FactsOfLines rows) {
    const auto all = [&](auto test) { return std::ranges::all_of(rows, test); };
    if (rows.size() <= 2) {
        return rows.size() == 1 || std::ranges::any_of(rows, &LineFacts::indented) ||
               all([](auto& row) { return row.alphabet.count() == 1; });
    }
    return all(&LineFacts::indented) &&
           !all([&](auto& row) { return row.first == rows.front().first; }) &&
           !all([&](auto& row) { return row.width == rows.front().width; });
}

/// Words in a frame, or the moves that solve a Sokoban level.
bool is_note(FactsOfLines lines, const Piece& piece) {
    static const Alphabet moves = facts_of("lurdLURD0123456789()").alphabet;
    static const Alphabet steps = facts_of("lurd").alphabet;
    const auto words = std::ranges::count_if(rows_of(lines, piece), [](const LineFacts& line) {
        return line.kind == LineKind::words && line.spaced;
    });
    return (words > 0 && words == piece.height() - 2) ||
           ((piece.alphabet & ~moves).none() && (piece.alphabet & steps) == steps);
}

std::vector<Piece> pieces_of(FactsOfLines lines) {
    const std::vector<bool> rows = mark_rows(lines);
    std::vector<Piece> pieces;
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (!rows[index]) {
            continue;
        }
        const LineFacts& line = lines[index];
        const Piece row{index,         index + 1,     line.width,
                        line.alphabet, line.indented, line.kind == LineKind::digits};
        if (!pieces.empty() && pieces.back().end == index) {
            pieces.back().extend_over(row);
        } else {
            pieces.push_back(row);
        }
    }
    return pieces;
}

/// Settings, ornaments and keys to the glyphs can look like small grids.
bool is_aside(const Piece& piece, const Piece& largest) {
    if (piece.area() * 2 > largest.area()) {
        return false;
    }
    const bool foreign = !piece.indented && share_known(piece.alphabet, largest.alphabet) < 0.3;
    const bool settings =
        piece.only_digits && piece.width < largest.width &&
        (piece.height() == 1 || (piece.width <= widest_setting && piece.width * 2 < largest.width));
    return settings || (foreign && (piece.height() < 3 || piece.area() * 8 < largest.area()));
}

bool is_row_of_spaces(const LineFacts& line, int width) {
    return line.kind == LineKind::blank && line.length >= width;
}

/// Whether blank lines between two pieces are rows of one level rather than a gap between two.
bool belong_together(FactsOfLines lines, const Piece& above, const Piece& below) {
    const FactsOfLines gap = lines.subspan(above.end, below.first - above.end);
    if (std::ranges::count(gap, LineKind::blank, &LineFacts::kind) < std::ssize(gap)) {
        return false;
    }
    const int width = std::max(above.width, below.width);
    if (is_closed(rows_of(lines, above)) && is_closed(rows_of(lines, below))) {
        return false;
    }
    const Alphabet& wall = lines[above.first].alphabet;
    const bool one_room = wall.count() == 1 && lines[below.end - 1].alphabet == wall &&
                          lines[above.end - 1].alphabet != wall &&
                          lines[below.first].alphabet != wall && above.width == below.width;
    return is_scrap(rows_of(lines, above)) || is_scrap(rows_of(lines, below)) || one_room ||
           std::ranges::all_of(gap,
                               [&](const auto& line) { return is_row_of_spaces(line, width); });
}

std::vector<Piece> join_pieces(FactsOfLines lines, const std::vector<Piece>& pieces) {
    std::vector<Piece> joined;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i > 0 && belong_together(lines, pieces[i - 1], pieces[i])) {
            joined.back().extend_over(pieces[i]);
        } else {
            joined.push_back(pieces[i]);
        }
    }
    return joined;
}

/// Unlike a list of names, it is even or has long runs of one character.
bool is_drawing(FactsOfLines rows) {
    const auto even = std::ranges::count(rows, rows.front().width, &LineFacts::width);
    return (even == std::ssize(rows) && !rows.front().indented) ||
           std::ranges::count_if(rows, &LineFacts::drawn) * 2 > std::ssize(rows);
}

/// Prose has the odd line that is not words.
bool is_lost_in_prose(FactsOfLines lines, const std::vector<Piece>& pieces, const Piece& largest) {
    std::int64_t prose = 0;
    for (const LineFacts& line : lines) {
        prose += is_written_text(line) ? line.width : 0;
    }
    if (largest.height() == 1) {
        return pieces.size() > 1 || prose > largest.width * 2;
    }
    const std::int64_t area = largest.area() * std::ssize(pieces);
    const bool any_drawing = std::ranges::any_of(
        pieces, [&](const Piece& piece) { return is_drawing(rows_of(lines, piece)); });
    return (largest.height() < 4 && prose > area * 20) ||
           (!any_drawing && prose > largest.area() * 2);
}

Piece largest_of(const std::vector<Piece>& pieces) {
    return std::ranges::max(pieces, {}, &Piece::area);
}

/// Each takes in the rows of spaces above and below it.
std::vector<GridShape> levels_of(FactsOfLines lines, const std::vector<Piece>& pieces) {
    const Piece largest = largest_of(pieces);
    std::vector<GridShape> levels;
    int taken = 0;
    for (Piece piece : pieces) {
        if (piece.height() == 1 && largest.height() > 1) {
            continue;
        }
        const bool open = pieces.size() == 1 || !is_closed(rows_of(lines, piece));
        while (open && piece.first > taken &&
               is_row_of_spaces(lines[piece.first - 1], piece.width)) {
            --piece.first;
        }
        while (open && piece.end < std::ssize(lines) &&
               is_row_of_spaces(lines[piece.end], piece.width)) {
            ++piece.end;
        }
        levels.push_back({piece.first, {piece.width, piece.height()}});
        taken = piece.end;
    }
    return levels;
}

} // namespace

std::vector<GridShape> find_character_levels(const TextFile& file,
                                             const std::vector<GridShape>& numbers) {
    std::vector<LineFacts> lines(file.line_count());
    for (int index = 0; index < file.line_count(); ++index) {
        lines[index] = facts_of(file.line(index));
    }
    const std::optional<GridShape> side_view = open_air_level(lines);
    for (const GridShape& taken : numbers) {
        for (LineFacts& line : std::span(lines).subspan(taken.first_line, taken.size.height)) {
            line.kind = LineKind::remark;
        }
    }
    mark_titles(lines);
    std::vector<Piece> pieces = pieces_of(lines);
    const auto is_room = [&](const Piece& piece) {
        return piece.height() > 3 && is_closed(rows_of(lines, piece));
    };
    if (side_view && std::ranges::none_of(pieces, is_room)) {
        const int first = side_view->first_line;
        return levels_of(lines, {{first, first + side_view->size.height, side_view->size.width}});
    }
    if (pieces.empty()) {
        return {};
    }
    if (const auto note = [&](const Piece& piece) { return is_note(lines, piece); };
        !std::ranges::all_of(pieces, note)) {
        std::erase_if(pieces, note);
    }
    std::erase_if(pieces,
                  [main = largest_of(pieces)](auto& piece) { return is_aside(piece, main); });
    pieces = join_pieces(lines, pieces);
    if (is_lost_in_prose(lines, pieces, largest_of(pieces))) {
        return {};
    }
    return levels_of(lines, pieces);
}

} // namespace phasewright::formats
