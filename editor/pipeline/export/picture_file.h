// Renders a phase into a PNG or BMP file.
#pragma once

#include "editor/pipeline/export/target.h"
#include "editor/pipeline/render.h"
#include "editor/storage/document.h"

namespace phasewright::pipeline {

struct PictureRequest {
    int phase = 0;
    /// A name that ends in .bmp gives a BMP, and any other a PNG.
    std::filesystem::path file;
    LookStyle style = LookStyle::pictures;
    RenderOptions options;
};

/// Never overwrites one of the project's sources. Returns a warning for each picture that could
/// not be had.
Result<std::vector<Error>> export_picture(const storage::Document& document, PictureStore& pictures,
                                          const PictureRequest& request,
                                          const Progress& progress = {});

} // namespace phasewright::pipeline
