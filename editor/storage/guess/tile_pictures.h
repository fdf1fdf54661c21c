// Gives each glyph the picture that its game most likely draws it with, and the cells their size.
#pragma once

#include "editor/storage/guess/evidence.h"

namespace phasewright::storage {

/// Only a picture that can be read is given.
void guess_pictures(model::Project& project, const Evidence& evidence, const Readings& readings);

} // namespace phasewright::storage
