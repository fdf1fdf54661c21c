// Draws a whole grid as one quad: each pixel finds its cell's sprites, and then their place in the
// atlas. The cost follows the pixels on screen, not the cells.
#pragma once

#include "editor/pipeline/look/look.h"
#include "editor/ui/base/rect.h"
#include "editor/ui/graphics/texture.h"

namespace phasewright::ui {

/// A look's atlas and its table of sprites, in the form that the shader reads.
class GridShader {
public:
    /// Sprites of their own size cannot be drawn from within one cell. `overhangs` stretches them
    /// over it like the others; without, they are left for the caller to draw.
    struct Pass {
        const GridShader* shader = nullptr;
        bool overhangs = false;
        /// Cells are too small to show more than their mean colour.
        bool far = false;
    };

    explicit GridShader(const pipeline::Look& look);
    GridShader(const GridShader&) = delete;
    GridShader& operator=(const GridShader&) = delete;

    /// Puts in the table what each animated sprite of the look shows on this frame of the game.
    void show_frame(const pipeline::Look& look, std::int64_t frame);
    /// Adds a quad to the current window. `cells` is a texture of pipeline::CellSprites, and `part`
    /// says which of its cells, fractions included, `area` shows.
    void draw(const Texture& cells, const Rect& area, const Rect& part, ImU32 tint,
              bool overhangs) const;

private:
    static void bind(const ImDrawList* list, const ImDrawCmd* command);

    Texture atlas_;
    Texture rects_;
    Texture means_;
    /// What stands in the table for each animated sprite.
    std::map<pipeline::SpriteId, pipeline::SpriteId> shown_;
    std::array<Pass, 4> passes_;
};

} // namespace phasewright::ui
