#include "formats/grid_text/guess/character_levels.h"

#include "formats/grid_text/guess/row_marks.h"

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
    const auto is_scrap = [](const Piece& piece) {
        return piece.height() == 1 || (piece.height() == 2 && piece.indented);
    };
    const Alphabet& wall = lines[above.first].alphabet;
    const bool one_room = wall.count() == 1 && lines[below.end - 1].alphabet == wall &&
                          lines[above.end - 1].alphabet != wall &&
                          lines[below.first].alphabet != wall && above.width == below.width;
    return is_scrap(above) || is_scrap(below) || one_room ||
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

/// Prose has the odd line that is not words.
bool is_lost_in_prose(FactsOfLines lines, const std::vector<Piece>& pieces, const Piece& largest) {
    std::int64_t prose = 0;
    for (const LineFacts& line : lines) {
        prose += line.kind == LineKind::words || line.kind == LineKind::remark ? line.width : 0;
    }
    if (largest.height() == 1) {
        return pieces.size() > 1 || prose > largest.width * 2;
    }
    return largest.height() < 4 && prose > largest.area() * std::ssize(pieces) * 20;
}

/// "=====" parts two levels, or is a floor. It parts them if it comes between the closing wall
/// of one level and the next one's first, and no row has its character or its width.
void mark_rules_between_levels(std::vector<LineFacts>& lines) {
    const auto is_all_of = [](const LineFacts& line, std::string_view marks) {
        return line.kind == LineKind::tiles && line.alphabet.count() == 1 &&
               marks.find(line.first) != std::string_view::npos;
    };
    const auto is_rule = [&](const LineFacts& line) { return is_all_of(line, "=-*_"); };
    const auto is_wall = [&](const LineFacts& line) { return is_all_of(line, "#%XW"); };
    Alphabet in_rows;
    Alphabet parting;
    Alphabet after_wall;
    int widest_row = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (is_rule(lines[i]) && i > 0 && is_wall(lines[i - 1])) {
            after_wall |= lines[i].alphabet;
        } else if (lines[i].kind == LineKind::tiles && !is_rule(lines[i])) {
            in_rows |= lines[i].alphabet;
            widest_row = std::max(widest_row, lines[i].width);
            parting |= is_wall(lines[i]) ? after_wall : Alphabet();
            after_wall.reset();
        }
    }
    for (LineFacts& line : lines) {
        const bool foreign = (line.alphabet & in_rows).none() || line.width > widest_row;
        if (is_rule(line) && (line.alphabet & parting).any() && foreign) {
            line = {.kind = LineKind::remark, .alphabet = line.alphabet};
        }
    }
}

Piece largest_of(const std::vector<Piece>& pieces) {
    return std::ranges::max(pieces, {}, &Piece::area);
}

} // namespace

std::vector<GridShape> find_character_levels(const TextFile& file,
                                             const std::vector<GridShape>& numbers) {
    std::vector<LineFacts> lines(file.line_count());
    for (int index = 0; index < file.line_count(); ++index) {
        lines[index] = facts_of(file.line(index));
    }
    for (const GridShape& taken : numbers) {
        for (LineFacts& line : std::span(lines).subspan(taken.first_line, taken.size.height)) {
            line.kind = LineKind::remark;
        }
    }
    mark_rules_between_levels(lines);
    std::vector<Piece> pieces = pieces_of(lines);
    if (pieces.empty()) {
        return {};
    }
    std::erase_if(pieces,
                  [main = largest_of(pieces)](auto& piece) { return is_aside(piece, main); });
    pieces = join_pieces(lines, pieces);
    const Piece largest = largest_of(pieces);
    if (is_lost_in_prose(lines, pieces, largest)) {
        return {};
    }
    std::vector<GridShape> levels;
    int taken = 0;
    for (Piece piece : pieces) {
        if (piece.height() == 1 && largest.height() > 1) {
            continue;
        }
        while (piece.first > taken && is_row_of_spaces(lines[piece.first - 1], piece.width)) {
            --piece.first;
        }
        while (piece.end < std::ssize(lines) && is_row_of_spaces(lines[piece.end], piece.width)) {
            ++piece.end;
        }
        levels.push_back({piece.first, {piece.width, piece.height()}});
        taken = piece.end;
    }
    return levels;
}

} // namespace phasewright::formats
