#include "formats/literals/inner_comments.h"

#include "formats/core/text_place.h"
#include "formats/grid_text/guess/line_facts.h"
#include "formats/literals/forms.h"
#include "formats/literals/text_rows.h"

namespace phasewright::formats {
namespace {

bool has_same_ends(std::string_view a, std::string_view b) {
    return !a.empty() && !b.empty() && a.front() == b.front() && a.back() == b.back();
}

/// How many lines from this one, up or down, are neither empty nor comments.
int rows_from(const TextFile& file, int line, int step) {
    int rows = 0;
    for (; line >= 0 && !is_blank(file.line(line)) && !is_comment_line(file.line(line));
         line += step) {
        ++rows;
    }
    return rows;
}

/// Levels of one height that each have a comment above them are a collection.
bool parts_titled_levels(const TextFile& file, int above, int below) {
    const int height = rows_from(file, above, -1);
    return height >= 4 && height == rows_from(file, below, 1) && above >= height &&
           is_comment_line(file.line(above - height));
}

/// Whether the comments between these two lines lie inside one grid.
bool continues_over_comments(const TextFile& file, int above, int below) {
    if (above < 0 || below >= file.line_count() || parts_titled_levels(file, above, below)) {
        return false;
    }
    const std::string_view top = file.line(above);
    const std::string_view bottom = file.line(below);
    for (int line = above + 1; line < below; ++line) {
        const std::string_view comment = file.line(line);
        if (is_level_title(comment) ||
            (comment.size() == top.size() && has_same_ends(comment, top))) {
            return false;
        }
    }
    LiteralRow upper = row_of_line(file, above);
    LiteralRow lower = row_of_line(file, below);
    if (auto cells = separated_cells(upper);
        cells.size() >= 3 && cells.size() == separated_cells(lower).size()) {
        upper.cells = std::move(cells);
        lower.cells = separated_cells(lower);
    } else if (is_written_text(facts_of(top)) || is_written_text(facts_of(bottom))) {
        return false;
    }
    if (upper.cells.size() < 3) {
        return false;
    }
    const int walls = (is_wall_row(upper) ? 1 : 0) + (is_wall_row(lower) ? 1 : 0);
    if (upper.cells.size() != lower.cells.size()) {
        return walls == 0 && has_same_ends(without_blanks(top), without_blanks(bottom));
    }
    return walls < 2 || upper.cells.front().glyph == "0";
}

std::string_view row_before_comment(std::string_view line) {
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string_view rest = without_blanks(line.substr(gap));
    const auto is_mark = [&](std::string_view mark) { return rest.starts_with(mark); };
    const bool is_comment = std::ranges::any_of(std::array{"# ", "//", "; ", "-- "}, is_mark) &&
                            rest.back() != rest.front();
    return gap >= 4 && is_comment ? line.substr(0, gap) : line;
}

} // namespace

bool is_comment_line(std::string_view line) {
    line = without_blanks(line);
    if (line.starts_with("//") || line.starts_with("/*")) {
        return facts_of(line).lettered && (line.starts_with("/*") || !line.ends_with('/'));
    }
    if (line.size() > 1 && line[0] == '#' && std::isalpha(line[1] & 0x7F) != 0) {
        const LineFacts facts = facts_of(line);
        return line.back() != '#' && facts.spaced && !facts.drawn && is_written_text(facts);
    }
    for (const std::string_view mark : {"# ", "-- ", ";", "' ", "% ", "REM "}) {
        if (line.starts_with(mark)) {
            return line.back() != mark.front() && has_word(line.substr(mark.size()));
        }
    }
    return false;
}

std::vector<int> lines_without_inner_comments(const TextFile& file) {
    std::vector<int> lines;
    for (int line = 0; line < file.line_count();) {
        int end = line;
        while (end < file.line_count() && is_comment_line(file.line(end))) {
            ++end;
        }
        if (end > line && continues_over_comments(file, line - 1, end)) {
            line = end;
        }
        do {
            lines.push_back(line++);
        } while (line < end);
    }
    return lines;
}

std::vector<std::string_view> rows_before_comments(const TextFile& file,
                                                   const std::vector<int>& lines) {
    std::vector<std::string_view> rows;
    for (auto first = lines.begin(); first != lines.end();) {
        const std::size_t width = row_before_comment(file.line(*first)).size();
        const auto is_break = [&](int line) {
            return is_blank(file.line(line)) || is_comment_line(file.line(line));
        };
        const auto last = is_break(*first) ? first + 1 : std::find_if(first, lines.end(), is_break);
        const bool is_even = last - first >= 3 && std::all_of(first, last, [&](int line) {
                                 return row_before_comment(file.line(line)).size() == width;
                             });
        for (; first != last; ++first) {
            rows.push_back(is_even ? row_before_comment(file.line(*first)) : file.line(*first));
        }
    }
    return rows;
}

} // namespace phasewright::formats
