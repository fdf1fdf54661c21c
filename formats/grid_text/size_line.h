// The numbers above a grid that state its size: "20 15", "15x20", or "width 20" and "height 15".
#pragma once

#include "formats/grid_text/grid_text.h"

#include <optional>

namespace phasewright::formats {

struct HeaderNumber {
    int line = 0;
    /// In the file's text.
    std::size_t offset = 0;
    std::size_t length = 0;
    std::int64_t value = 0;
};

struct SizeClaim {
    HeaderNumber width;
    HeaderNumber height;
    /// Named as width and height, or two numbers alone on a line. Any other pair is as likely to
    /// be two settings, and counts only if it is exactly the grid's size.
    bool plain = false;

    bool is(CellSize size) const {
        return width.value == size.width && height.value == size.height;
    }
};

std::vector<HeaderNumber> numbers_on_line(const TextFile& file, int line);

/// Each way to read a size in lines `first` to `last` - 1, the likeliest first.
std::vector<SizeClaim> size_claims(const TextFile& file, int first, int last);

/// The claim, from line `first` on, that is this grid's size.
std::optional<SizeClaim> size_line_of(const TextFile& file, int first, const GridShape& shape);

} // namespace phasewright::formats
