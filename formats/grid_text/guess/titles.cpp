#include "formats/grid_text/guess/titles.h"

#include <algorithm>

namespace phasewright::formats {
namespace {

/// "=====" parts two levels, or is a floor. It parts them if it comes between the closing wall
/// of one level and the next one's first, and no row has its character or the wall its width.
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
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (is_rule(lines[i]) && i > 0 && is_wall(lines[i - 1])) {
            after_wall |= lines[i].alphabet;
        } else if (lines[i].kind == LineKind::tiles && !is_rule(lines[i])) {
            in_rows |= lines[i].alphabet;
            parting |= is_wall(lines[i]) ? after_wall : Alphabet();
            after_wall.reset();
        }
    }
    int width_above = 0;
    for (LineFacts& line : lines) {
        const bool foreign = (line.alphabet & in_rows).none() || line.width != width_above;
        width_above = line.width;
        if (is_rule(line) && (line.alphabet & parting).any() && foreign) {
            line = {.kind = LineKind::remark, .alphabet = line.alphabet};
        }
    }
}

/// A line of one mark over or under a title, with no row on its other side or
/// with its twin on the title's.
void mark_rules_of_titles(std::vector<LineFacts>& lines) {
    const LineFacts edge;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        LineFacts& line = lines[i];
        const LineFacts& above = i > 0 ? lines[i - 1] : edge;
        const LineFacts& below = i + 1 < lines.size() ? lines[i + 1] : edge;
        const auto is_title = [&](const LineFacts& other) {
            return is_written_text(other) && other.first != line.first;
        };
        const auto is_clear = [&](const LineFacts& other) {
            return other.kind == LineKind::blank || is_title(other);
        };
        const bool twin = i >= 2 && is_title(above) && lines[i - 2].kind == LineKind::remark &&
                          lines[i - 2].alphabet == line.alphabet &&
                          lines[i - 2].width == line.width &&
                          (below.alphabet & line.alphabet).none();
        const bool apart =
            is_clear(above) && is_clear(below) && (is_title(above) || is_title(below));
        if (line.kind == LineKind::tiles && line.alphabet.count() == 1 && !line.lettered &&
            !line.indented && (twin || apart)) {
            line.kind = LineKind::remark;
        }
    }
}

bool starts_with_room(std::span<const LineFacts> lines) {
    const auto end = std::ranges::find_if(
        lines, [&](const LineFacts& line) { return line.width != lines.front().width; });
    return is_closed({lines.begin(), end});
}

/// "## 2 ##" or "***" on the top wall of a closed room that has another width. What lies above it
/// is no row, or the bottom wall of the room before.
void mark_headings_of_rooms(std::vector<LineFacts>& lines) {
    static const Alphabet digits = facts_of("0123456789").alphabet;
    static const Alphabet ornaments = facts_of("*.~=-+").alphabet;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        LineFacts& line = lines[i];
        const LineFacts& wall = lines[i + 1];
        const bool numbered = (line.alphabet & digits).any();
        const bool ornament = (line.alphabet & ~ornaments).none() && line.width >= 3;
        const bool apart =
            i == 0 || lines[i - 1].kind == LineKind::blank || is_written_text(lines[i - 1]) ||
            (lines[i - 1].alphabet == wall.alphabet && lines[i - 1].width != line.width);
        if (line.kind == LineKind::tiles && (numbered || ornament) && apart && !line.indented &&
            line.alphabet != wall.alphabet && line.width != wall.width &&
            starts_with_room(std::span(lines).subspan(i + 1))) {
            line.kind = LineKind::remark;
        }
    }
}

} // namespace

void mark_titles(std::vector<LineFacts>& lines) {
    mark_rules_between_levels(lines);
    mark_rules_of_titles(lines);
    mark_headings_of_rooms(lines);
}

} // namespace phasewright::formats
