#include "formats/grid_text/new_level.h"

#include "formats/grid_text/row_reader.h"
#include "formats/grid_text/size_line.h"

namespace phasewright::formats {
namespace {

/// The lines with each level's number raised by one. Titles count from 0 or 1, and come before
/// or after their level, so such a number is within two of the count of levels.
std::string with_next_numbers(const TextFile& file, int first, int end, int count) {
    std::string text;
    for (int index = first; index < end; ++index) {
        std::string line(file.lines(index, index + 1));
        const std::vector<HeaderNumber> numbers = numbers_on_line(file, index);
        if (numbers.size() == 1 && numbers[0].value >= count - 2 && numbers[0].value <= count) {
            line.replace(numbers[0].offset - file.start_of(index), numbers[0].length,
                         std::to_string(numbers[0].value + 1));
        }
        text += line;
    }
    return text;
}

} // namespace

GridText plain_level(Separator separator, std::string_view line_end) {
    const std::string row = (separator == Separator::none ? "." : "0") + std::string(line_end);
    return {std::make_shared<TextFile>(row), {0, {1, 1}, separator}};
}

GridText level_like(const GridText& model) {
    const TextFile& file = *model.file;
    std::string text = file.text().substr(0, file.start_of(end_line(file, model.shape)));
    return {std::make_shared<TextFile>(file.with_text(std::move(text))), model.shape};
}

GridText level_after(const TextFile& collection, const GridShape& before_last,
                     const GridShape& last, int count) {
    const int gap_start = end_line(collection, before_last);
    const int end = end_line(collection, last);
    std::string text = collection.text().substr(0, collection.start_of(end));
    if (collection.end_of_line(end - 1).empty()) {
        text += collection.usual_line_end();
    }
    text += with_next_numbers(collection, gap_start, last.first_line, count);
    text += collection.lines(last.first_line, end);
    text += with_next_numbers(collection, end, collection.line_count(), count);
    GridShape shape = last;
    shape.first_line = end + last.first_line - gap_start;
    return {std::make_shared<TextFile>(collection.with_text(std::move(text))), shape};
}

} // namespace phasewright::formats
