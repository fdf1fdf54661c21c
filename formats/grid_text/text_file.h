// The text of a level file as lines, with every byte kept.
#pragma once

#include "formats/core/error.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace phasewright::formats {

class TextFile {
public:
    /// `text` is UTF-8, and may open with a byte order mark. `big_endian` is for UTF-16.
    explicit TextFile(std::string text = {}, bool big_endian = false);

    /// Refuses binary data, invalid text, and more lines than any set of levels has.
    static Result<TextFile> from_bytes(std::string_view bytes, std::string_view encoding);
    Result<std::string> to_bytes(std::string_view encoding) const;
    /// Other text for the same file.
    TextFile with_text(std::string text) const;

    const std::string& text() const { return text_; }
    bool big_endian() const { return big_endian_; }
    int line_count() const { return static_cast<int>(starts_.size()) - 1; }
    /// Without its line end. Empty past the last line.
    std::string_view line(int index) const;
    /// Empty for a last line that has none, and past it.
    std::string_view end_of_line(int index) const;
    /// The first line's end, or "\n".
    std::string_view usual_line_end() const;
    /// Where a line starts in `text`; past the last line, where that one ends.
    std::size_t start_of(int index) const;
    /// The line that holds a byte of `text`.
    int line_at(std::size_t offset) const;
    /// Lines `first` to `last` - 1, with their ends.
    std::string_view lines(int first, int last) const;

private:
    std::string text_;
    std::vector<std::uint32_t> starts_;
    bool big_endian_;
};

} // namespace phasewright::formats
