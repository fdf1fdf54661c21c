// Cuts a tile's picture out of its file or its sheet.
#pragma once

#include "editor/model/legend.h"
#include "editor/pipeline/picture_store.h"

namespace phasewright::pipeline {

/// How many whole cells the sheet's image holds.
CellSize sheet_size(const model::Sheet& sheet, const formats::Image& image);
formats::PixelRect sheet_rect(const model::Sheet& sheet, Cell cell);

/// The pixels of a picture that is not empty, with its transparent colour and its flips applied.
/// `owner` is where the project file gives the picture.
Result<formats::Image> cut_picture(const model::Legend& legend, const model::Picture& picture,
                                   PictureStore& pictures, const Place& owner = {});

} // namespace phasewright::pipeline
