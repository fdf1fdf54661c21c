#include "editor/session/paint/painting.h"

#include "editor/model/behaviours/behaviours.h"
#include "editor/model/things.h"
#include "editor/session/paint/brush_actions.h"
#include "editor/session/paint/gestures.h"
#include "editor/session/paint/paint_tools.h"

namespace phasewright::session {

Painting::Painting(Session& session, Toolbox& toolbox)
    : Feature(session), toolbox_(toolbox), tools_(make_paint_tools(session, *this)) {
    brush_.reset(session.committed());
    for (const std::unique_ptr<Tool>& tool : tools_) {
        toolbox.add(*tool);
    }
    add_brush_actions(session, *this);
}

Brush& Painting::brush() {
    brush_.follow(session().committed());
    return brush_;
}

void Painting::choose_tile(model::TileId tile) {
    brush().set_tile(tile);
    const model::Tile& chosen = (*session().committed().legend)[tile];
    const bool stands_alone = chosen.role == Role::start || chosen.role == Role::exit ||
                              is_stairs(chosen.role) || model::link_field_of(chosen) != nullptr;
    if (is_thing(chosen.role) && (stands_alone || !brush_in_use())) {
        toolbox_.activate("things");
    } else {
        take_up_brush();
    }
}

void Painting::choose_stamp(const model::Grid& cells) {
    choose_stamp(model::Stamp{session().committed().legend, cells});
}

void Painting::choose_stamp(model::Stamp stamp) {
    brush().set_stamp(std::move(stamp));
    take_up_brush();
}

void Painting::toggle_in_mix(model::TileId tile) {
    const bool was_in = in_mix(tile);
    if (const auto held = brush().tile()) {
        brush_.set_mix({{*held}});
    } else if (!brush_.random()) {
        brush_.set_mix({{tile}});
    }
    brush_.set_weight(tile, was_in ? 0 : 1);
    take_up_brush();
}

bool Painting::in_mix(model::TileId tile) {
    return brush().random() &&
           std::ranges::count(brush_.mix(), tile, &model::WeightedTile::tile) > 0;
}

bool Painting::brush_in_use() const {
    const auto in_hand = [&](const auto& tool) { return tool.get() == &toolbox_.current(); };
    return std::ranges::any_of(tools_, in_hand) && !toolbox_.holds("eraser");
}

std::optional<Cell> Painting::line_start() const {
    return phase_of_line_ == session().phase_index() ? line_start_ : std::nullopt;
}

void Painting::set_line_start(std::optional<Cell> cell) {
    line_start_ = cell;
    phase_of_line_ = session().phase_index();
}

std::unique_ptr<Gesture> Painting::pick(const Pointer& pointer) {
    line_start_.reset();
    const Cell start = nearby_cell(session(), pointer);
    const auto mark = [this, start](model::Project&, const Pointer& now) {
        marked_area_ = CellRect::spanning(start, now.cell);
        marked_area_ = marked_area_->clipped_to(session().phase().grid().bounds());
        return Status();
    };
    const bool all_layers = session().actions().held("hold.all_layers", pointer.modifiers);
    const auto take = [this, all_layers](bool completed) {
        const CellRect area = std::exchange(marked_area_, std::nullopt).value_or(CellRect{});
        if (!completed || area.empty()) {
            return;
        }
        const model::Project& project = session().committed();
        const model::LayerRef layer = current_layer(session());
        const auto thing = model::thing_at(project, session().phase(), area.at);
        if (all_layers) {
            brush().set_piece(model::capture_layers(project, layer.phase, open_layers(session()),
                                                    model::Selection(area)));
        } else if (area.size.area() > 1) {
            choose_stamp(model::capture(project, layer, model::Selection(area)));
        } else if (thing && thing->layer == layer.layer) {
            choose_tile(thing->tile);
        } else {
            choose_tile(session().phase().layers[layer.layer].grid.at(area.at));
        }
    };
    return follow_cells(session(), {.update = mark, .end = take});
}

void Painting::opened() {
    brush_.reset(session().committed());
}

void Painting::take_up_brush() {
    if (!brush_in_use()) {
        toolbox_.activate("brush");
    }
}

} // namespace phasewright::session
