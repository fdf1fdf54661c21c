// Records of separated values, as spreadsheets write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace phasewright::formats {

/// Quoted where need be, and behind an apostrophe if a spreadsheet would run it as a formula.
std::string csv_text_cell(std::string_view text);
/// Takes that apostrophe off a cell's value.
std::string_view csv_cell_text(std::string_view value);

struct CsvCell {
    /// Without its quotes, or else without the blanks around it.
    std::string value;
    /// Where it begins in the text.
    std::size_t offset = 0;
};

class CsvReader {
public:
    CsvReader(std::string_view text, std::size_t offset, char separator)
        : text_(text), offset_(offset), separator_(separator) {}

    bool at_end() const { return offset_ >= text_.size(); }
    /// Reads the next record, and drops any cells past the first few thousand.
    const std::vector<CsvCell>& next();
    /// Whether the last record ran into the end of the text, with no line end.
    bool unfinished() const { return unfinished_; }

private:
    void read_cell(CsvCell& cell);
    void read_quoted(std::string& value);

    std::string_view text_;
    std::size_t offset_;
    char separator_;
    bool unfinished_ = false;
    std::vector<CsvCell> cells_;
};

} // namespace phasewright::formats
