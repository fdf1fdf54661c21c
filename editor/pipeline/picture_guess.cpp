#include "editor/pipeline/picture_guess.h"

#include "formats/image_layout.h"

#include <algorithm>

namespace phasewright::pipeline {

model::Picture guess_picture(PictureStore& pictures, const std::string& path) {
    const StoredPicture stored = pictures.get(path);
    const bool keyed = !stored.problem && std::ranges::count(stored.image->pixels, magenta) > 0;
    return {.image = path, .transparent = keyed ? std::optional(magenta) : std::nullopt};
}

std::optional<model::Sheet> guess_sheet(PictureStore& pictures, const std::string& path,
                                        UnitSize tile) {
    const StoredPicture stored = pictures.get(path);
    const auto layout =
        stored.problem ? std::nullopt : formats::guess_sheet_layout(*stored.image, tile);
    if (!layout) {
        return std::nullopt;
    }
    return model::Sheet{.image = path,
                        .cell_size = layout->cell_size,
                        .margin = layout->margin,
                        .spacing = layout->spacing,
                        .transparent = guess_picture(pictures, path).transparent};
}

model::Sheet guess_sheet_or_tiles(PictureStore& pictures, const std::string& path, UnitSize tile) {
    const StoredPicture stored = pictures.get(path);
    const formats::Image& image = *stored.image;
    const int side = std::min(image.width, image.height);
    const bool fits = stored.problem || (image.width >= tile.width && image.height >= tile.height);
    return guess_sheet(pictures, path, tile)
        .value_or(model::Sheet{.image = path,
                               .cell_size = fits ? tile : UnitSize{side, side},
                               .transparent = guess_picture(pictures, path).transparent});
}

} // namespace phasewright::pipeline
