// The Inspector's page for the current tile: what it means and how it looks.
#pragma once

#include "editor/analysis/problem.h"
#include "editor/session/scripts.h"
#include "editor/ui/legend/picture_picker.h"

namespace phasewright::ui {

class TileInspector {
public:
    TileInspector(Shell& shell, session::Painting& painting, session::LegendEditor& legend,
                  PicturePicker& pictures, session::Scripts& scripts,
                  const analysis::Problems& problems);

private:
    void draw();
    void draw_title(model::TileId id);
    // These change `tile`, a copy, where a value has no rule of its own.
    void draw_meaning(model::TileId id, model::Tile& tile);
    void draw_thing_rules(model::TileId id, model::Tile& tile);
    void draw_picture(model::TileId id, model::Tile& tile);
    void draw_frames(model::TileId id, const model::Tile& tile);
    void draw_tiling(model::Tile& tile);
    void draw_variants(model::TileId id, model::Tile& tile);

    Shell& shell_;
    session::Painting& painting_;
    session::LegendEditor& legend_;
    PicturePicker& pictures_;
    session::Scripts& scripts_;
    const analysis::Problems& problems_;
};

} // namespace phasewright::ui
