#include "formats/literals/forms.h"

#include <algorithm>
#include <fmt/core.h>
#include <span>

namespace phasewright::formats {
namespace {

using Rows = std::vector<LiteralRow>;
using Cells = std::vector<LiteralCell>;

/// The share of cells that are like the one above, if rows have this width.
double vertical_likeness(const Cells& cells, std::size_t width) {
    constexpr std::size_t most_compared = 4096;
    const std::size_t compared = std::min(cells.size() - width, most_compared);
    std::size_t same = 0;
    for (std::size_t i = 0; i < compared; ++i) {
        same += cells[i].glyph == cells[i + width].glyph ? 1 : 0;
    }
    return static_cast<double>(same) / static_cast<double>(compared);
}

bool states(std::span<const StatedNumber> numbers, std::size_t size) {
    return std::ranges::count(numbers, static_cast<std::int64_t>(size), &StatedNumber::size) > 0;
}

/// How strongly the code says that these cells have this width, on the scale of a likeness.
double support_for(const StatedSizes& stated, std::size_t width, std::size_t height) {
    const std::span dimensions(stated.dimensions);
    if (dimensions.size() >= 2 && states(dimensions, width) && states(dimensions, height)) {
        const bool named = states(stated.widths, width) && !states(stated.widths, height);
        return named ? 2 : (states(dimensions.first(1), width) ? 1.05 : 1);
    }
    if (!states(stated.widths, width)) {
        return 0;
    }
    return states(stated.heights, height) ? 0.6 : 0.1;
}

struct WidthChoice {
    std::size_t width = 0;
    bool stated = false;
    /// The width at which rows are most alike, if that is another and they are far more alike.
    std::size_t rival = 0;
};

/// `in_lines` is the width that every line has, or 0.
WidthChoice choose_width(const Cells& cells, const StatedSizes& stated, std::size_t in_lines) {
    constexpr std::size_t widest = 4096;
    constexpr double support_of_lines = 0.15;
    constexpr double least_peak = 0.02;
    WidthChoice choice;
    double best = -1;
    double likeness_of_best = 0;
    double greatest_likeness = 0;
    for (std::size_t width = 3; width <= std::min(widest, cells.size() / 2); ++width) {
        if (cells.size() % width != 0) {
            continue;
        }
        const double likeness = vertical_likeness(cells, width);
        const double support = support_for(stated, width, cells.size() / width);
        // Long runs make every narrow width alike, and only the true one stands out.
        const bool stands_out = likeness > greatest_likeness && width >= 5 &&
                                cells.size() / width > 3 &&
                                likeness > vertical_likeness(cells, width - 1) + least_peak &&
                                likeness > vertical_likeness(cells, width + 1) + least_peak;
        if (stands_out) {
            greatest_likeness = likeness;
            choice.rival = width;
        }
        const double score = likeness + support + (width == in_lines ? support_of_lines : 0);
        if ((support > 0 || width == in_lines) && score > best) {
            best = score;
            likeness_of_best = likeness;
            choice = {width, support > 0, choice.rival};
        }
    }
    // Every second row of a maze is alike too.
    const double clear_lead = choice.width > 0 && choice.rival % choice.width == 0 ? 0.25 : 0.06;
    if (choice.width > 0 && (choice.stated || greatest_likeness < likeness_of_best + clear_lead)) {
        choice.rival = 0;
    }
    return choice;
}

/// "DATA 24,20" above the rows.
std::vector<DeclaredSize> sizes_in_heading(const LiteralRow& heading, CellSize size) {
    const auto is = [&](int cell, int value) {
        return heading.cells[cell].glyph == std::to_string(value);
    };
    for (const int width : {0, 1}) {
        if (heading.cells.size() >= 2 && is(width, size.width) && is(1 - width, size.height)) {
            return {{DeclaredSize::Of::width, heading.cells[width].range},
                    {DeclaredSize::Of::height, heading.cells[1 - width].range}};
        }
    }
    return {};
}

class LevelCutter {
public:
    LevelCutter(const Tokens& tokens, const StatedSizes& stated)
        : tokens_(tokens), stated_(stated) {}

    /// Lines that are much shorter or longer than the rest are settings.
    std::vector<Literal> cut(Rows lines) {
        const std::size_t usual = usual_width(lines);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const std::size_t count = lines[i].cells.size();
            const bool near =
                std::max(count, usual) - std::min(count, usual) <= usual / 5 + 1 && count > 2;
            const bool edge = rows_.empty() || i + 1 == lines.size();
            if (count != usual && (!near || (edge && !is_like_rows(lines, i)))) {
                finish();
                if (!levels_.empty() && count * 2 > usual) {
                    levels_.back().add_doubt(
                        lines[i].range.begin,
                        fmt::format("this line has {} cells and the rows above have {}, so it is "
                                    "kept as settings; correct it if it is a row",
                                    count, usual));
                }
                heading_ = std::move(lines[i]);
                continue;
            }
            if (!rows_.empty() && starts_level(tokens_, rows_, lines[i])) {
                finish();
            }
            rows_.push_back(lines[i]);
        }
        finish();
        return std::move(levels_);
    }

private:
    /// Whether it starts as the line beside it does, or is a wall.
    static bool is_like_rows(const Rows& lines, std::size_t i) {
        const LiteralRow& beside = lines[i + 1 < lines.size() ? i + 1 : i - 1];
        return is_wall_row(lines[i]) ||
               (!beside.cells.empty() &&
                beside.cells.front().glyph == lines[i].cells.front().glyph &&
                beside.cells.back().glyph == lines[i].cells.back().glyph);
    }

    /// The height that the code gives a level of this width, if it is less than all the rows.
    std::size_t stated_height() const {
        const std::size_t width = usual_width(rows_);
        if (states(stated_.heights, rows_.size()) || states(stated_.dimensions, rows_.size()) ||
            !states(stated_.widths, width) || stated_.heights.empty()) {
            return rows_.size();
        }
        const auto height = static_cast<std::size_t>(stated_.heights.front().size);
        const bool fits = height >= 3 && height < rows_.size() &&
                          (rows_.size() % height == 0 || rows_.size() == height + 1);
        return fits ? height : rows_.size();
    }

    void finish() {
        const std::size_t height = is_large_enough(rows_) ? stated_height() : 0;
        for (std::size_t y = 0; height > 0 && y + height <= rows_.size(); y += height) {
            const auto first = rows_.begin() + static_cast<int>(y);
            Literal level = literal_of_cells(tokens_, {first, first + static_cast<int>(height)});
            level.sizes = sizes_in_heading(heading_, level.size());
            if (rows_.size() == height + 1) {
                level.add_doubt(rows_.back().range.begin,
                                fmt::format("this line is not read as a row, since the code gives "
                                            "a height of {}; correct the height if it is one",
                                            height));
            }
            levels_.push_back(std::move(level));
        }
        rows_.clear();
        heading_ = {};
    }

    const Tokens& tokens_;
    const StatedSizes& stated_;
    Rows rows_;
    LiteralRow heading_;
    std::vector<Literal> levels_;
};

std::vector<Literal> with_guessed_width(const Tokens& tokens, const StatedSizes& stated,
                                        const Cells& cells, std::size_t width) {
    std::vector<Literal> levels = LevelCutter(tokens, stated).cut(cut_into_rows(cells, width));
    for (Literal& level : levels) {
        level.guessed_width = true;
        level.add_doubt(level.range().begin,
                        fmt::format("nothing gives the width of these cells, so {} is a guess; "
                                    "give it in a constant called WIDTH",
                                    width));
    }
    return levels;
}

} // namespace

Rows cut_into_rows(const Cells& cells, std::size_t width) {
    Rows rows;
    for (auto first = cells.begin(); first != cells.end(); first += static_cast<int>(width)) {
        rows.push_back(row_of({first, first + static_cast<int>(width)}));
    }
    return rows;
}

std::vector<Literal> levels_of_lines(const Tokens& tokens, const StatedSizes& stated,
                                     std::vector<LiteralRow> lines) {
    Cells cells;
    const std::size_t usual = usual_width(lines);
    std::size_t full = 0;
    for (const LiteralRow& line : lines) {
        cells.insert(cells.end(), line.cells.begin(), line.cells.end());
        full += line.cells.size() == usual ? 1 : 0;
    }
    const bool even = full == lines.size() && full > 1;
    const bool by_line =
        full > 1 && usual >= 3 && full * 3 >= lines.size() * 2 - (lines.size() > 4 ? 2 : 0);
    const WidthChoice choice = choose_width(cells, stated, even ? usual : 0);
    const bool rewrapped =
        choice.stated && choice.width != usual &&
        (even || !by_line || support_for(stated, choice.width, cells.size() / choice.width) > 0.5 ||
         (full + 1 == lines.size() && lines.back().cells.size() < usual &&
          !states(stated.widths, usual)));
    if (!rewrapped && by_line) {
        const bool short_end = full + 1 == lines.size() && lines.back().cells.size() < usual;
        const bool wrapped =
            short_end && choice.rival > 0 && choice.rival != usual &&
            vertical_likeness(cells, choice.rival) > vertical_likeness(cells, usual) + 0.03;
        std::vector<Literal> levels = LevelCutter(tokens, stated).cut(std::move(lines));
        if (wrapped && levels.size() == 1 && !states(stated.widths, usual)) {
            return with_guessed_width(tokens, stated, cells, choice.rival);
        }
        if (levels.size() == 1 && (wrapped || (even && choice.rival > 0))) {
            levels.front().add_doubt(
                cells.front().range.begin,
                fmt::format("each line is read as a row of {} cells, but they look like rows of "
                            "{}; if so, give the width in a constant called WIDTH",
                            usual, choice.rival));
        }
        return levels;
    }
    if (choice.stated) {
        return LevelCutter(tokens, stated).cut(cut_into_rows(cells, choice.width));
    }
    const std::size_t width = choice.width > 0 ? choice.width : choice.rival;
    return width > 0 ? with_guessed_width(tokens, stated, cells, width) : std::vector<Literal>();
}

} // namespace phasewright::formats
