// Chooses a file for each grid that has none yet.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

/// Gives every layer a path and a text to be written into. A new phase takes its neighbour's
/// folder, extension, header and line ends, or joins the collection that the neighbour is in.
void name_files(Document& document);

} // namespace phasewright::storage
