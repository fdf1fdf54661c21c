#include "editor/ui/graphics/scene.h"

#include "editor/ui/base/scope.h"

namespace phasewright::ui {

namespace {

constexpr float dimmed_layer_opacity = 0.3F;

/// The top left of a game's view that shows this much of the phase, in units. It never leaves it.
Point scrolled_to(const View& view, CellSize phase) {
    const Point first = view.to_units(view.area.min);
    const Point seen = view.to_units(view.area.max) - first;
    const auto within = [](double at, double room) {
        return std::clamp(at, 0.0, std::max(0.0, room));
    };
    return {within(first.x, 1.0 * phase.width * view.tile_size.width - seen.x),
            within(first.y, 1.0 * phase.height * view.tile_size.height - seen.y)};
}

} // namespace

void Scene::draw(Graphics& graphics, const View& view, const pipeline::Look& look,
                 pipeline::PictureStore& pictures, const model::Phase& phase,
                 const SceneStyle& style) {
    const Scope clip = with_clip(view.area);
    const Point scroll = scrolled_to(view, phase.size());
    const auto shift_of = [&](Point parallax) {
        const Point lag = style.fixed_parallax.value_or(parallax) - parallax;
        return Point{scroll.x * lag.x, scroll.y * lag.y};
    };
    const bool glyphs = look.style() == pipeline::LookStyle::glyphs;
    if (!phase.background.empty() && !glyphs && style.opacity >= 1) {
        const Rect area =
            view.shifted(shift_of(phase.background_parallax)).rect_of(phase.grid().bounds());
        const Texture& picture = graphics.texture(pictures.get(phase.background).image);
        ImGui::GetWindowDrawList()->AddImage(picture.id(), area.min, area.max);
    }
    layers_.resize(phase.layers.size());
    for (int index = 0; index < static_cast<int>(layers_.size()); ++index) {
        const model::Layer& layer = phase.layers[index];
        const bool dimmed = style.only_layer && *style.only_layer != index;
        const float opacity =
            style.opacity * static_cast<float>(layer.opacity) * (dimmed ? dimmed_layer_opacity : 1);
        if (layer.visible) {
            layers_[index].draw(graphics, view.shifted(layer.offset + shift_of(layer.parallax)),
                                look, phase, index, faded(packed(layer.tint), opacity));
        }
    }
}

} // namespace phasewright::ui
