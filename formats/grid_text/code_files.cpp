#include "formats/grid_text/code_files.h"

#include "formats/grid_text/guess/line_facts.h"

namespace phasewright::formats {
namespace {

/// The start of a file or a grid tells as much as all of it.
constexpr int lines_sampled = 2000;

std::string_view without_margins(std::string_view text, std::string_view margin) {
    text.remove_prefix(std::min(text.find_first_not_of(margin), text.size()));
    return text.substr(0, text.find_last_not_of(margin) + 1);
}

bool is_json_or_xml(std::string_view text) {
    const auto holds = [&](std::string_view part) { return text.find(part) != text.npos; };
    const bool json = (text.starts_with('{') && text.ends_with('}')) ||
                      (text.starts_with('[') && text.ends_with(']'));
    const bool xml = text.starts_with('<') && text.ends_with('>');
    return (json && (holds("\":") || holds("\" :") || holds("\","))) ||
           (xml && (holds("=\"") || holds("</")));
}

bool is_line_of_code(std::string_view line) {
    return line.find_first_of("=(){}[];:<>") != line.npos && has_word(line);
}

bool is_quoted_or_tagged(std::string_view row) {
    row = without_margins(row, " \t,;+()[]{}\\");
    return row.size() > 2 && (row.ends_with('"') || row.ends_with('\'') ||
                              (row.ends_with('>') && row.find("</") != row.npos));
}

} // namespace

bool is_code(const TextFile& file, bool named_as_code) {
    if (is_json_or_xml(without_margins(file.lines(0, file.line_count()), " \t\r\n"))) {
        return true;
    }
    int lines = 0;
    int of_code = 0;
    for (int index = 0; index < std::min(file.line_count(), lines_sampled); ++index) {
        lines += is_blank(file.line(index)) ? 0 : 1;
        of_code += is_line_of_code(file.line(index)) ? 1 : 0;
        if (named_as_code && of_code > 0) {
            return true;
        }
    }
    return of_code >= 3 && of_code * 6 >= lines;
}

bool is_clearly_a_grid(const TextFile& file, const GridShape& shape) {
    if (shape.size.width < 3 || shape.size.height < 3) {
        return false;
    }
    const int rows = std::min(shape.size.height, lines_sampled);
    std::size_t cells = 0;
    std::size_t repeats = 0;
    int even = 0;
    int with_code = 0;
    for (int y = 0; y < rows; ++y) {
        const std::string_view line = file.line(shape.first_line + y);
        const std::string_view row = without_margins(line, " \t");
        cells += row.size();
        for (std::size_t x = 1; x < row.size(); ++x) {
            repeats += row[x] == row[x - 1] ? 1 : 0;
        }
        even += row.size() >= 3 && facts_of(line).length == shape.size.width ? 1 : 0;
        with_code += is_quoted_or_tagged(row) || is_line_of_code(row) ? 1 : 0;
    }
    return shape.separator != Separator::none ||
           (with_code * 3 < rows && (even == rows || repeats * 4 > cells));
}

} // namespace phasewright::formats
