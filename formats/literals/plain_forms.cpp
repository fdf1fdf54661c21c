#include "formats/literals/plain_forms.h"

#include "formats/core/text_place.h"
#include "formats/grid_text/code_files.h"
#include "formats/grid_text/guess/character_levels.h"
#include "formats/grid_text/guess/line_facts.h"
#include "formats/grid_text/row_reader.h"
#include "formats/literals/forms.h"
#include "formats/literals/likeness.h"
#include "formats/literals/text_rows.h"
#include "formats/unicode.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace phasewright::formats {
namespace {

constexpr std::size_t max_plain_form_bytes = std::size_t{1} << 20U;

using LineRows = std::vector<LiteralRow>;

/// The lines under PuzzleScript's LEVELS. Round brackets hold comments, and may nest.
std::optional<std::vector<LineRows>> puzzle_script_levels(const TextFile& file) {
    std::vector<LineRows> levels(1);
    bool has_legend = false;
    bool in_levels = false;
    int depth = 0;
    for (int line = 0; line < file.line_count(); ++line) {
        const std::string_view whole = file.line(line);
        const std::string_view text =
            depth > 0 ? "" : without_blanks(whole.substr(0, whole.find('(')));
        depth = std::max(0, depth + static_cast<int>(std::ranges::count(whole, '(') -
                                                     std::ranges::count(whole, ')')));
        const std::string start = text.size() > 3 && std::isalpha(text[0] & 0x7F) != 0
                                      ? lower_case(text.substr(0, text.find(' ')))
                                      : "";
        const bool rule =
            text.find_first_not_of('=') == std::string_view::npos && levels.back().empty();
        if (!in_levels) {
            has_legend |= start == "legend" && text.size() == start.size();
            in_levels = has_legend && start == "levels" && text.size() == start.size();
        } else if (rule || text.empty() || is_listed(start, " message section level goto ")) {
            const bool only_comment = text.empty() && !is_blank(whole);
            levels.resize(levels.size() + (levels.back().empty() || only_comment ? 0 : 1));
        } else {
            LiteralRow row = row_of_line(file, line);
            const auto begin = static_cast<std::uint32_t>(text.data() - file.text().data());
            row.range = {begin, static_cast<std::uint32_t>(begin + text.size())};
            std::erase_if(row.cells, [&](const LiteralCell& cell) {
                return cell.range.begin < row.range.begin || cell.range.end > row.range.end;
            });
            levels.back().push_back(std::move(row));
        }
    }
    std::erase_if(levels, [](const LineRows& rows) { return rows.empty(); });
    return in_levels ? std::optional(std::move(levels)) : std::nullopt;
}

bool is_comment_line(std::string_view line) {
    line = without_blanks(line);
    for (const std::string_view mark : {"//", "/*", "# ", "-- ", ";", "' ", "% ", "REM "}) {
        if (line.starts_with(mark)) {
            const std::string_view rest = line.substr(mark.size());
            const bool only_mark = mark == "//" || mark == "/*";
            return line.back() != mark.front() || mark == "/*"
                       ? has_word(rest) || (only_mark && facts_of(rest).lettered)
                       : false;
        }
    }
    return false;
}

/// Whether comments between these two lines lie inside one grid.
bool continues_over_comments(const TextFile& file, int above, int below) {
    if (above < 0 || below >= file.line_count()) {
        return false;
    }
    for (int line = above + 1; line < below; ++line) {
        if (is_level_title(file.line(line)) ||
            (file.line(line).size() == file.line(above).size() &&
             file.line(line).front() == file.line(above).front() &&
             file.line(line).back() == file.line(above).back())) {
            return false;
        }
    }
    LiteralRow upper = row_of_line(file, above);
    LiteralRow lower = row_of_line(file, below);
    if (auto cells = separated_cells(upper);
        cells.size() >= 3 && cells.size() == separated_cells(lower).size()) {
        upper.cells = std::move(cells);
        lower.cells = separated_cells(lower);
    } else if (is_written_text(facts_of(file.line(above))) ||
               is_written_text(facts_of(file.line(below)))) {
        return false;
    }
    const bool air = upper.cells.size() >= 3 && upper.cells.front().glyph == "0";
    const bool walled = !upper.cells.empty() && !lower.cells.empty() &&
                        upper.cells.front().glyph == lower.cells.front().glyph &&
                        upper.cells.back().glyph == lower.cells.back().glyph;
    return upper.cells.size() >= 3 &&
           (upper.cells.size() == lower.cells.size() ||
            (walled && !is_wall_row(upper) && !is_wall_row(lower))) &&
           (air || !is_wall_row(upper) || !is_wall_row(lower));
}

/// Every line but the comments that lie inside a grid.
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

bool is_decimal(const TextFile& file, const LiteralCell& cell) {
    return cell.range.in(file.text()).find_first_not_of("-0123456789") == std::string_view::npos;
}

/// A number with a slip in it, such as "2.5" or "1_000", is no word.
bool is_plain_cell(const LiteralCell& cell) {
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0 || c >= 0x80; };
    const bool hexadecimal =
        cell.glyph.size() % 2 == 0 && cell.glyph.size() <= 4 &&
        cell.glyph.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    const auto is_part = [&](unsigned char c) {
        return is_letter(c) || std::isdigit(c) != 0 || c == '_';
    };
    return code_of(cell.glyph, true) || code_of(cell.glyph, false) || hexadecimal ||
           (is_letter(cell.glyph.front()) && std::ranges::all_of(cell.glyph, is_part));
}

class FormFinder {
public:
    explicit FormFinder(const TextFile& file)
        : file_(file), lines_(lines_without_inner_comments(file)) {}

    Literals run() {
        find_separated();
        const bool commented = std::ssize(lines_) < file_.line_count();
        const std::size_t separated = found_.size();
        if (commented || separated > 0) {
            find_characters();
        }
        const auto is_level = [](const Literal& one) {
            return likeness_of(one, "level") == Likeness::level;
        };
        const auto middle = found_.begin() + static_cast<int>(separated);
        needed_ |= std::any_of(found_.begin(), middle, is_level) && middle != found_.end() &&
                   std::any_of(middle, found_.end(), is_level);
        std::ranges::sort(found_, {}, [](const Literal& one) { return one.range().begin; });
        return needed_ ? named(std::move(found_), file_) : Literals();
    }

    static Literals named(std::vector<Literal> found, const TextFile& file) {
        Literals literals;
        for (Literal& literal : found) {
            literal.name = fmt::format("grid-{}", literals.size() + 1);
            literal.likeness = Likeness::level;
            const std::uint32_t last = literal.rows.back().range.begin;
            literal.joint = {std::string(file.usual_line_end())
                                 .append(file.text(), file.start_of(file.line_at(last)),
                                         last - file.start_of(file.line_at(last)))};
            literals.push_back(std::make_shared<Literal>(std::move(literal)));
        }
        return literals;
    }

private:
    std::string_view line(int index) const {
        return index >= 0 && index < std::ssize(lines_) ? file_.line(lines_[index]) : "";
    }

    std::vector<LiteralCell> cells_on(int index) const {
        if (line(index).find_first_of(" \t,;") == std::string_view::npos ||
            is_comment_line(line(index))) {
            return {};
        }
        std::vector<LiteralCell> cells = separated_cells(row_of_line(file_, lines_[index]));
        return std::ranges::all_of(cells, is_plain_cell) ? cells : std::vector<LiteralCell>();
    }

    void find_separated() {
        LineRows rows;
        for (int index = 0; index <= std::ssize(lines_); ++index) {
            std::vector<LiteralCell> cells = cells_on(index);
            const std::size_t width = rows.empty() ? 0 : rows.front().cells.size();
            const bool near = width >= 8 && cells.size() + 1 >= width && cells.size() <= width + 1;
            if (!rows.empty() && cells.size() != width && !near) {
                const int first = index - static_cast<int>(rows.size());
                add_separated(std::move(rows), first);
                rows.clear();
            }
            if (cells.size() >= 3) {
                rows.push_back(row_of(std::move(cells)));
            }
        }
    }

    /// The names of columns, or a title with as many words as a row has cells.
    static bool is_heading(const LineRows& rows) {
        std::set<std::string_view> below;
        for (const LiteralRow& row : std::span(rows).subspan(1)) {
            for (const LiteralCell& cell : row.cells) {
                below.insert(cell.glyph);
            }
        }
        std::set<std::string_view> new_words;
        for (const LiteralCell& cell : rows.front().cells) {
            if (!below.contains(cell.glyph) && std::isalpha(cell.glyph.front() & 0x7F) != 0) {
                new_words.insert(cell.glyph);
            }
        }
        return new_words.size() * 3 >= rows.front().cells.size() * 2;
    }

    /// Whether the line beside a row is a row of characters, so that the blanks are cells.
    bool is_drawn_beside(int row, int other) const {
        const LineFacts facts = facts_of(line(other));
        const int difference = std::abs(facts.length - facts_of(line(row)).length);
        return facts.kind != LineKind::blank && !is_written_text(facts) &&
               (difference <= 1 || (facts.drawn && facts.length * 2 > std::ssize(line(row)))) &&
               cells_on(other).size() != cells_on(row).size();
    }

    void add_separated(LineRows rows, int first) {
        if (is_heading(rows)) {
            rows.erase(rows.begin());
            ++first;
        }
        const int end = first + static_cast<int>(rows.size());
        if (rows.size() < 2 || is_drawn_beside(first, first - 1) || is_drawn_beside(end - 1, end)) {
            return;
        }
        Literal literal{.rows = std::move(rows), .separated = true};
        std::map<std::string_view, int> counts;
        std::vector<const LiteralCell*> others;
        for (const LiteralRow& row : literal.rows) {
            for (const LiteralCell& cell : row.cells) {
                ++counts[cell.glyph];
                literal.words |= cell.glyph.size() > 1 || is_decimal(file_, cell);
                if (!is_decimal(file_, cell)) {
                    others.push_back(&cell);
                }
            }
        }
        if (!is_grid_of_words(literal, counts.size(), others)) {
            return;
        }
        add_doubts(literal, others);
        needed_ |= !others.empty() || lines_[end - 1] - lines_[first] >= end - first;
        taken_.push_back({first, literal.size(), Separator::comma});
        found_.push_back(std::move(literal));
    }

    /// A table of names and scores has few repeats, and a drawing has air between its characters.
    bool is_grid_of_words(const Literal& literal, std::size_t distinct,
                          const std::vector<const LiteralCell*>& others) const {
        const auto is_long = [](const LiteralCell* cell) {
            return cell->glyph.size() > 2 && !code_of(cell->glyph, true);
        };
        const bool one_size = std::ranges::all_of(literal.rows, [&](const LiteralRow& row) {
            return std::ranges::all_of(row.cells, [&](const LiteralCell& cell) {
                return cell.range.end - cell.range.begin == 2;
            });
        });
        const bool airy = std::ranges::any_of(literal.rows, [&](const LiteralRow& row) {
            return row.range.in(file_.text()).find(literal.words ? "      " : "  ") !=
                   std::string::npos;
        });
        const bool named_rows =
            literal.size().width <= 4 && std::ranges::all_of(literal.rows, [&](auto& row) {
                return !code_of(row.cells.front().glyph, true) &&
                       code_of(row.cells[1].glyph, true) && code_of(row.cells[2].glyph, true) &&
                       !code_of(row.cells.front().glyph, true) &&
                       code_of(row.cells.back().glyph, true);
            });
        const bool repeats = distinct * 2 <= literal.size().area() + 2;
        return !named_rows && (!airy || std::ranges::any_of(others, is_long) || others.empty()) &&
               (repeats || one_size ||
                (literal.words && std::ranges::none_of(others, is_long) &&
                 others.size() * 2 < literal.size().area()));
    }

    void add_doubts(Literal& literal, const std::vector<const LiteralCell*>& others) const {
        const std::size_t usual = usual_width(literal.rows);
        for (const LiteralRow& row : literal.rows) {
            doubt_length(literal, row, usual);
        }
        const auto line_of = [&](const LiteralCell* cell) {
            return file_.line_at(cell->range.begin);
        };
        if (!others.empty() && others.size() <= 2 &&
            line_of(others.front()) == line_of(others.back()) &&
            (others.front()->glyph.size() > 1 || is_listed(others.front()->glyph, " O o l "))) {
            literal.add_doubt(others.front()->range.begin,
                              fmt::format("\"{}\" is read as a tile, though the other cells are "
                                          "decimal numbers; correct it if that is a slip",
                                          others.front()->range.in(file_.text())));
        }
    }

    void find_characters() {
        std::string text;
        for (const int index : lines_) {
            text.append(file_.line(index)).append("\n");
        }
        const TextFile kept(std::move(text));
        for (const GridShape& shape : find_character_levels(kept, taken_)) {
            const int end = shape.first_line + shape.size.height;
            const auto overlaps = [&](const GridShape& other) {
                return other.first_line < end &&
                       shape.first_line < other.first_line + other.size.height;
            };
            if (end > std::ssize(lines_) || std::ranges::any_of(taken_, overlaps) ||
                (!taken_.empty() && !is_clearly_a_grid(kept, shape))) {
                continue;
            }
            Literal& literal = found_.emplace_back();
            for (int index = shape.first_line; index < end; ++index) {
                LiteralRow& row = literal.rows.emplace_back(row_of_line(file_, lines_[index]));
                row.cells.resize(std::min<std::size_t>(row.cells.size(), shape.size.width));
            }
            needed_ |= lines_[end - 1] - lines_[shape.first_line] >= shape.size.height;
        }
    }

    const TextFile& file_;
    /// The lines that are searched. Other indexes here are into this list.
    std::vector<int> lines_;
    std::vector<GridShape> taken_;
    std::vector<Literal> found_;
    bool needed_ = false;
};

} // namespace

GridText plain_level_of_words() {
    const auto file = std::make_shared<TextFile>("0,0,0\n0,0,0\n0,W,0\n");
    return {file, shape_of(*file, find_plain_forms(*file).front())};
}

Literals find_plain_forms(const TextFile& file) {
    if (file.text().size() > max_plain_form_bytes ||
        file.text().find_first_not_of("0123456789-,; \t\r\n") == std::string::npos) {
        return {};
    }
    if (auto levels = puzzle_script_levels(file)) {
        std::vector<Literal> found;
        for (LineRows& rows : *levels) {
            found.push_back({.rows = std::move(rows)});
        }
        return FormFinder::named(std::move(found), file);
    }
    return FormFinder(file).run();
}

} // namespace phasewright::formats
