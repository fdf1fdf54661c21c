// Pictures of a phase, drawn with no display.
#pragma once

#include "editor/pipeline/look/look.h"

namespace phasewright::pipeline {

struct RenderOptions {
    bool things = true;
    bool routes = false;
    /// Pixels a unit.
    double scale = 1;
    /// Of the game, for what is animated.
    std::int64_t frame = 0;

    bool operator==(const RenderOptions&) const = default;
};

/// The background and the visible layers, stretched by the project's pixel aspect. Fails when the
/// picture would be too large, and names a scale that fits.
Result<formats::Image> render(const model::Project& project, const model::Phase& phase,
                              const Look& look, PictureStore& pictures,
                              const RenderOptions& options = {});

/// In pixels. Fails as `render` would.
Result<UnitSize> rendered_size(const model::Project& project, const model::Phase& phase,
                               double scale);

/// What `render` gives, at whatever scale fits the room, in pixels.
formats::Image preview(const model::Project& project, const model::Phase& phase, const Look& look,
                       PictureStore& pictures, RenderOptions options, UnitSize room);

/// The phase in its own proportions, as large as fits the given pixels. The cost follows the size
/// of the thumbnail, not of the grid.
formats::Image thumbnail(const model::Project& project, const model::Phase& phase, const Look& look,
                         int max_width, int max_height);

} // namespace phasewright::pipeline
