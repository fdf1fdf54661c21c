// Brings the text of grid files up to date with the grids.
#pragma once

#include "editor/storage/document.h"
#include "formats/grid_text/grid_text.h"

namespace phasewright::storage {

struct LayerAt {
    int phase = 0;
    int layer = 0;

    bool operator==(const LayerAt&) const = default;
};

inline const model::Layer& layer_at(const model::Project& project, LayerAt at) {
    return project.phase(at.phase).layers[at.layer];
}

/// The layers that each grid file holds, by its path. Every layer must have a file.
std::map<std::string, std::vector<LayerAt>> layers_by_file(const model::Project& project);

/// Writes the grids of one file into its text, which each of those layers then has. The error's
/// place has no file. What the user must change in code is added to the warnings.
Result<std::shared_ptr<const formats::TextFile>>
rewrite_grid_file(Document& document, const std::vector<LayerAt>& layers);

} // namespace phasewright::storage
