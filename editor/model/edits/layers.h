// Edits of a phase's layers. The first is the main grid, and stays first.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// Inserts an empty layer with a free name over the layer `below`, and returns its index.
Result<int> add_layer(Project& project, int phase, int below);
Result<int> duplicate_layer(Project& project, int phase, int layer);
/// A layer's name becomes part of a file name, so it is unique in its phase ignoring case.
Status rename_layer(Project& project, int phase, int layer, const std::string& name);
/// Makes the layer at `from` the one at `to`.
Status move_layer(Project& project, int phase, int from, int to);
Status remove_layer(Project& project, int phase, int layer);
/// Paints a layer's cells and things onto the one below, and removes it.
Status merge_layer_down(Project& project, int phase, int layer);
/// Chooses the tile that draws nothing on an extra layer. Cells that were empty stay so.
void set_layer_empty(Layer& layer, TileId empty);

/// Ignores letter case.
std::optional<int> find_layer(const Phase& phase, const std::string& name);
/// The layer's name, or "main" for a main grid that has none.
std::string layer_name(const Phase& phase, int layer);
/// Refuses a layer that is locked or hidden, saying so.
Status check_paintable(const Phase& phase, int layer);

} // namespace phasewright::model
