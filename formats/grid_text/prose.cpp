#include "formats/grid_text/prose.h"

#include "formats/grid_text/code_files.h"
#include "formats/grid_text/guess/line_facts.h"
#include "formats/grid_text/row_reader.h"

namespace phasewright::formats {
namespace {

constexpr int lines_of_prose_sampled = 2000;

bool is_clear_of_prose(const TextFile& file, const GridShape& grid) {
    const int end = std::min(end_line(file, grid), grid.first_line + lines_of_prose_sampled);
    int with_words = 0;
    int empty = 0;
    Alphabet alphabet;
    for (int line = grid.first_line; line < end; ++line) {
        const LineFacts facts = facts_of(file.line(line));
        with_words += has_word(file.line(line)) && (facts.spaced || !facts.drawn) ? 1 : 0;
        empty += facts.kind == LineKind::blank ? 1 : 0;
        alphabet |= facts.alphabet;
    }
    constexpr std::size_t most_glyphs = 24;
    static const Alphabet strokes = facts_of("_/\\").alphabet;
    const bool lettering = (alphabet & strokes) == strokes && !alphabet['#'];
    const bool page_break = with_words > 0 && empty * 2 > grid.size.height;
    const bool table = grid.numbered() ? grid.size.width <= 3 : with_words > 0 && alphabet['|'];
    return with_words * 5 < grid.size.height && alphabet.count() <= most_glyphs && !lettering &&
           !table && !page_break && is_clearly_a_grid(file, grid);
}

/// Rows of unlike lengths that are mostly words, as in a list of paths or of names.
bool is_list_of_words(const TextFile& file, const GridShape& grid) {
    const int rows = std::min(grid.size.height, lines_of_prose_sampled);
    int with_words = 0;
    int full = 0;
    for (int line = grid.first_line; line < grid.first_line + rows; ++line) {
        const LineFacts facts = facts_of(file.line(line));
        with_words += has_word(file.line(line)) && !facts.drawn ? 1 : 0;
        full += facts.length == grid.size.width ? 1 : 0;
    }
    return grid.separator == Separator::none && with_words * 2 > rows && full < rows;
}

} // namespace

bool is_prose(const TextFile& file, const std::vector<GridShape>& grids, bool named_otherwise) {
    constexpr int spaces_in_a_sentence = 4;
    std::size_t in_grids = 0;
    std::size_t in_sentences = 0;
    for (const GridShape& grid : grids) {
        (is_list_of_words(file, grid) ? in_sentences : in_grids) +=
            file.lines(grid.first_line, end_line(file, grid)).size();
    }
    if (in_grids * 2 > file.text().size()) {
        return false;
    }
    int sentences = 0;
    for (int line = 0; line < std::min(file.line_count(), lines_of_prose_sampled); ++line) {
        const LineFacts facts = facts_of(file.line(line));
        if (is_written_text(facts) && facts.spaces >= spaces_in_a_sentence) {
            ++sentences;
            in_sentences += file.line(line).size();
        }
    }
    const auto clear = std::ranges::count_if(
        grids, [&](const GridShape& grid) { return is_clear_of_prose(file, grid); });
    return sentences >= 3 && in_sentences > in_grids &&
           (named_otherwise || clear * 2 <= std::ssize(grids));
}

} // namespace phasewright::formats
