// How a picture file that the user has just chosen is most likely meant.
#pragma once

#include "editor/model/project.h"
#include "editor/pipeline/picture_store.h"

namespace phasewright::pipeline {

/// A whole file as a picture. If it holds pure magenta, that is transparent, as in Allegro.
model::Picture guess_picture(PictureStore& pictures, const std::string& path);

/// The file as a sheet with no name, if some cut stands out. `tile` is the project's cell size.
std::optional<model::Sheet> guess_sheet(PictureStore& pictures, const std::string& path,
                                        UnitSize tile);
/// With no guess, the cells are tiles, or squares in a picture too narrow for one.
model::Sheet guess_sheet_or_tiles(PictureStore& pictures, const std::string& path, UnitSize tile);

} // namespace phasewright::pipeline
