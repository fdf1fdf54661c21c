// Guesses how a picture is cut up: into the cells of a sheet, or the frames of a strip.
#pragma once

#include "formats/core/geometry.h"
#include "formats/image.h"

namespace phasewright::formats {

/// In pixels.
struct SheetLayout {
    UnitSize cell_size;
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetLayout&) const = default;
};

/// Nothing if no cut stands out. `likely` is a cell size that wins when it is nearly the best.
std::optional<SheetLayout> guess_sheet_layout(const Image& image, UnitSize likely = {});

/// The frames, if the picture is one row or one column of pictures that are much alike.
std::vector<PixelRect> strip_frames(const Image& image);

} // namespace phasewright::formats
