#include "formats/literals/puzzle_script.h"

#include "formats/core/text_place.h"
#include "formats/grid_text/guess/line_facts.h"
#include "formats/literals/languages.h"
#include "formats/literals/text_rows.h"
#include "formats/unicode.h"

#include <algorithm>
#include <array>

namespace phasewright::formats {
namespace {

/// Round brackets hold comments, and may nest. `depth` is carried from line to line.
std::string_view outside_comments(std::string_view line, int& depth) {
    const std::string_view text = depth > 0 ? "" : without_blanks(line.substr(0, line.find('(')));
    for (const char byte : line) {
        depth = std::max(0, depth + (byte == '(' ? 1 : 0) - (byte == ')' ? 1 : 0));
    }
    return text;
}

} // namespace

std::vector<Literal> puzzle_script_levels(const TextFile& file) {
    constexpr std::array headings{"objects", "legend", "levels"};
    constexpr std::size_t longest_heading = 7;
    std::size_t headings_seen = 0;
    std::vector<Literal> levels(1);
    int depth = 0;
    for (int line = 0; line < file.line_count(); ++line) {
        const int outer_depth = depth;
        const std::string_view text = outside_comments(file.line(line), depth);
        if (headings_seen < headings.size()) {
            const bool is_next =
                text.size() <= longest_heading && lower_case(text) == headings[headings_seen];
            headings_seen += is_next ? 1 : 0;
            continue;
        }
        std::vector<LiteralRow>& rows = levels.back().rows;
        const bool rule = rows.empty() && text.find_first_not_of('=') == std::string_view::npos;
        const bool command =
            is_listed(lower_case(text.substr(0, text.find(' '))), " message section level goto ");
        if (!rule && !command && !text.empty()) {
            const auto begin = static_cast<std::uint32_t>(text.data() - file.text().data());
            rows.push_back(
                row_within(file, {begin, static_cast<std::uint32_t>(begin + text.size())}));
        } else if (!rows.empty() && (command || is_blank(file.line(line)))) {
            levels.emplace_back();
        }
        // A message may have half a pair of brackets.
        depth = command ? outer_depth : depth;
    }
    std::erase_if(levels, [](const Literal& level) { return level.rows.empty(); });
    return levels;
}

} // namespace phasewright::formats
