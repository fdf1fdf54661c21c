#include "formats/grid_text/guess/row_marks.h"

#include <algorithm>
#include <map>

namespace phasewright::formats {
namespace {

/// In characters: "255 0 255".
constexpr int longest_setting = 9;
constexpr int widest_list_of_settings = 40;

bool same_width(const LineFacts& a, const LineFacts& b) {
    return a.width == b.width || a.length == b.length;
}

bool same_walls(const LineFacts& a, const LineFacts& b) {
    return a.first == b.first && a.last == b.last;
}

bool is_numeric(const LineFacts& line) {
    return line.kind == LineKind::digits || line.kind == LineKind::figures;
}

bool is_prose(const LineFacts& line) {
    return line.kind == LineKind::remark || (line.kind == LineKind::words && line.spaced);
}

bool may_be_title(const LineFacts& line) {
    return line.lettered && !line.drawn && !line.indented;
}

class RowMarker {
public:
    explicit RowMarker(std::span<const LineFacts> lines)
        : lines_(lines), count_(static_cast<int>(lines.size())), rows_(lines.size()) {}

    std::vector<bool> run() {
        mark_paired_tiles();
        for_each_run([](const LineFacts&, const LineFacts&) { return true; },
                     &RowMarker::mark_digits);
        for_each_run(same_width, &RowMarker::mark_lettered_rectangle);
        mark_ragged_tiles();
        mark_ragged_letters();
        if (known_.none()) {
            for_each_run(same_width, &RowMarker::mark_rectangle);
        }
        for (int index = 0; index < count_; ++index) {
            spread(index, -1);
        }
        for (int index = count_ - 1; index >= 0; --index) {
            spread(index, 1);
        }
        return rows_;
    }

private:
    bool is_row(int index) const { return index >= 0 && index < count_ && rows_[index]; }

    void mark(int index) {
        rows_[index] = true;
        known_ |= lines_[index].alphabet;
    }

    /// A run is lines that are neither blank nor prose, each `together` with the one above.
    template <class Together>
    void for_each_run(Together together, void (RowMarker::*visit)(int first, int end)) {
        const auto takes_part = [&](int index) {
            return lines_[index].kind != LineKind::blank && !is_prose(lines_[index]);
        };
        for (int first = 0, end = 1; first < count_; first = end++) {
            if (takes_part(first)) {
                while (end < count_ && takes_part(end) && together(lines_[end - 1], lines_[end])) {
                    ++end;
                }
                (this->*visit)(first, end);
            }
        }
    }

    void mark_paired_tiles() {
        for (int index = 1; index < count_; ++index) {
            const LineFacts& above = lines_[index - 1];
            const LineFacts& below = lines_[index];
            if (above.kind == LineKind::tiles && below.kind == LineKind::tiles &&
                same_width(above, below)) {
                mark(index - 1);
                mark(index);
            }
        }
    }

    int usual_width(int first, int end) const {
        std::map<int, std::int64_t> cells_by_width;
        for (int index = first; index < end; ++index) {
            cells_by_width[lines_[index].width] += lines_[index].width;
        }
        return std::ranges::max_element(cells_by_width, {}, [](auto entry) { return entry.second; })
            ->first;
    }

    /// Settings are digits too. They differ from rows in width, and lie outside them.
    void mark_digits(int first, int end) {
        const int width = usual_width(first, end);
        const auto is_full = [&](int index) {
            return lines_[index].kind == LineKind::digits && lines_[index].width == width;
        };
        const auto is_near = [&](int index) {
            return is_numeric(lines_[index]) && lines_[index].width * 2 > width;
        };
        int top = first;
        int bottom = end;
        while (top < bottom && !is_full(top)) {
            ++top;
        }
        while (top < bottom && !is_full(bottom - 1)) {
            --bottom;
        }
        bool ragged = bottom - top == 1;
        for (int index = top; index < bottom; ++index) {
            ragged |= is_near(index) && lines_[index].width != width;
        }
        for (int index = ragged ? first : top; index < (ragged ? end : bottom); ++index) {
            const bool inside = index >= top && index < bottom;
            if (is_near(index) && (inside || lines_[index].kind == LineKind::digits)) {
                mark(index);
            }
        }
    }

    /// Rows of varied letters look like words, but words are not all one length.
    void mark_lettered_rectangle(int first, int end) {
        const auto run = lines_.subspan(first, end - first);
        const auto words = std::ranges::count(run, LineKind::words, &LineFacts::kind);
        if (run.size() >= 3 && words * 2 >= std::ssize(run)) {
            mark_rectangle(first, end);
        }
    }

    void mark_rectangle(int first, int end) {
        for (int index = first; index < end && end - first >= 2; ++index) {
            mark(index);
        }
    }

    /// The last line under an open row, and as wide.
    bool is_ground_row(int index) const {
        return is_row(index - 1) && lines_[index - 1].spaced &&
               lines_[index].width >= lines_[index - 1].width &&
               (index + 1 == count_ || lines_[index + 1].kind == LineKind::blank);
    }

    /// A line of characters that no row has, such as "-----", is a rule or a separator.
    void mark_ragged_tiles() {
        const Alphabet in_sure_rows = known_;
        for (int index = 0; index < count_; ++index) {
            const LineFacts& line = lines_[index];
            if (line.kind == LineKind::tiles && !may_be_title(line) &&
                (in_sure_rows.none() || line.indented || (line.alphabet & in_sure_rows).any() ||
                 is_ground_row(index))) {
                mark(index);
            }
        }
    }

    /// "No. 1" and "bg.png" share a character with the rows; a row shares most, or lies among them.
    void mark_ragged_letters() {
        const Alphabet in_rows = known_;
        for (int index = 0; index < count_; ++index) {
            const LineFacts& line = lines_[index];
            const double known = share_known(line.alphabet, in_rows);
            const bool among = is_row(index - 1) && index + 1 < count_ &&
                               lines_[index + 1].kind == LineKind::tiles;
            const bool scenery = line.drawn && (line.alphabet.count() == 1 || known > 0 ||
                                                (is_row(index - 1) && lines_[index - 1].indented));
            if (line.kind == LineKind::tiles && line.lettered &&
                (in_rows.none() || known >= 0.5 || (among && known > 0) || scenery ||
                 is_ground_row(index))) {
                mark(index);
            }
        }
    }

    /// Marks a doubtful line if it fits the row that lies one step `towards` it.
    void spread(int index, int towards) {
        const LineFacts& line = lines_[index];
        if (rows_[index] || line.kind == LineKind::blank || !is_row(index + towards)) {
            return;
        }
        const LineFacts& row = lines_[index + towards];
        const double known = share_known(line.alphabet, known_);
        const bool may_be_setting = is_numeric(line) && line.width <= longest_setting;
        bool fits = same_width(line, row) && known > (is_prose(line) || may_be_setting ? 0.5 : 0.3);
        if (is_row(index - towards) && line.first == row.first) {
            fits |= same_width(line, row) && same_width(line, lines_[index - towards]);
        }
        if (line.kind != LineKind::remark) {
            fits |= same_width(line, row) && line.drawn && !is_prose(line) && known > 0;
            fits |= same_width(line, row) && same_walls(line, row);
            fits |= is_numeric(line) && line.drawn && known > 0.5 && row.drawn &&
                    (line.width >= widest_list_of_settings ||
                     (line.width > longest_setting && row.spaced && line.first == row.first));
            fits |= is_numeric(line) && line.indented && known > 0.5 && line.width * 2 > row.width;
            if (is_row(index - towards)) {
                const LineFacts& opposite = lines_[index - towards];
                fits |= same_width(line, row) && same_width(line, opposite);
                fits |= same_walls(line, row) && line.width * 2 > row.width;
            }
        }
        if (fits) {
            mark(index);
        }
    }

    std::span<const LineFacts> lines_;
    int count_;
    std::vector<bool> rows_;
    /// The characters of the rows marked so far.
    Alphabet known_;
};

} // namespace

std::vector<bool> mark_rows(std::span<const LineFacts> lines) {
    return RowMarker(lines).run();
}

} // namespace phasewright::formats
