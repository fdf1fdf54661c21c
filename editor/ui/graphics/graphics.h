// The textures of looks and picture files, kept for as long as something draws them.
#pragma once

#include "editor/ui/graphics/grid_shader.h"
#include "editor/ui/graphics/view.h"

#include <list>

namespace phasewright::ui {

class Graphics {
public:
    /// The frame of the game at which every animation is drawn from now on.
    void set_frame(std::int64_t frame) { frame_ = frame; }

    const GridShader& shader(const pipeline::Look& look);
    const Texture& texture(const std::shared_ptr<const formats::Image>& image);

    /// Stretches a sprite over an area of the current window.
    void draw_sprite(const pipeline::Look& look, pipeline::SpriteId sprite, const Rect& area,
                     ImU32 tint = IM_COL32_WHITE);
    /// The same, with no animation.
    void draw_still(const pipeline::Look& look, pipeline::SpriteId sprite, const Rect& area,
                    ImU32 tint = IM_COL32_WHITE);
    /// Draws it as a cell with this top left corner would: stretched, or at its own size.
    void draw_sprite(const pipeline::Look& look, pipeline::SpriteId sprite, const View& view,
                     Point corner, ImU32 tint = IM_COL32_WHITE);
    /// A tile as lists show it: over its ground, in its own proportions, centred in the area.
    void draw_tile(const pipeline::Look& look, const model::Project& project, model::TileId tile,
                   const Rect& area);

    /// Frees what the last frame did not draw. Call it before each frame is built.
    void sweep();

private:
    struct Atlas {
        pipeline::Look look;
        Texture plain;
        std::unique_ptr<GridShader> shader;
        bool used = true;
    };
    struct Picture {
        Texture texture;
        bool used = true;
    };

    Atlas& atlas(const pipeline::Look& look);

    std::int64_t frame_ = 0;
    std::list<Atlas> atlases_;
    std::map<std::shared_ptr<const formats::Image>, Picture> pictures_;
};

} // namespace phasewright::ui
