// Draws a phase, with its background and layers, in the current window.
#pragma once

#include "editor/ui/graphics/layer_pages.h"

namespace phasewright::ui {

struct SceneStyle {
    /// If set, the other layers are dimmed.
    std::optional<int> only_layer;
    /// Below 1 it is a ghost, with no background.
    float opacity = 1;
    /// What has this parallax lies where the view says, and the rest moves against it. Unset,
    /// nothing moves.
    std::optional<Point> fixed_parallax = Point{1, 1};
};

/// Keeps the textures of the phase that it last drew, so use one for each picture on screen.
class Scene {
public:
    void draw(Graphics& graphics, const View& view, const pipeline::Look& look,
              pipeline::PictureStore& pictures, const model::Phase& phase,
              const SceneStyle& style = {});

private:
    std::vector<LayerPages> layers_;
};

} // namespace phasewright::ui
