#include "editor/ui/graphics/graphics.h"

#include "editor/model/cell_map.h"
#include "editor/ui/base/theme.h"

#include <utility>

namespace phasewright::ui {

namespace {

/// A mean opacity, out of 255.
constexpr int faintest_visible_tile = 16;

/// The usual sign of a picture that is clear.
void draw_chequer(const Rect& area) {
    constexpr CellSize squares{4, 4};
    const auto corner = [&](Cell square) {
        return rounded(area.min + ImVec2(area.width() * square.x / squares.width,
                                         area.height() * square.y / squares.height));
    };
    model::for_each_cell(squares, [&](Cell square) {
        const ImU32 shade = (square.x + square.y) % 2 == 0 ? colour::control : colour::well;
        ImGui::GetWindowDrawList()->AddRectFilled(corner(square), corner(square + Cell{1, 1}),
                                                  ImGui::GetColorU32(shade));
    });
}

} // namespace

Graphics::Atlas& Graphics::atlas(const pipeline::Look& look) {
    for (Atlas& atlas : atlases_) {
        if (atlas.look.same_as(look)) {
            atlas.used = true;
            return atlas;
        }
    }
    atlases_.push_back({look, Texture(look.atlas()), std::make_unique<GridShader>(look)});
    return atlases_.back();
}

const GridShader& Graphics::shader(const pipeline::Look& look) {
    GridShader& shader = *atlas(look).shader;
    shader.show_frame(look, frame_);
    return shader;
}

const Texture& Graphics::texture(const std::shared_ptr<const formats::Image>& image) {
    Picture& picture = pictures_[image];
    if (!picture.texture) {
        picture.texture = Texture(*image);
    }
    picture.used = true;
    return picture.texture;
}

void Graphics::draw_sprite(const pipeline::Look& look, pipeline::SpriteId sprite, const Rect& area,
                           ImU32 tint) {
    draw_still(look, look.at_frame(sprite, frame_), area, tint);
}

void Graphics::draw_still(const pipeline::Look& look, pipeline::SpriteId sprite, const Rect& area,
                          ImU32 tint) {
    if (sprite == pipeline::no_sprite) {
        return;
    }
    const Texture& texture = atlas(look).plain;
    const auto uv = [&](int x, int y) {
        return ImVec2(static_cast<float>(x) / texture.size().x,
                      static_cast<float>(y) / texture.size().y);
    };
    const formats::PixelRect rect = look.sprites()[sprite].rect;
    ImGui::GetWindowDrawList()->AddImage(texture.id(), area.min, area.max, uv(rect.x, rect.y),
                                         uv(rect.right(), rect.bottom()), tint);
}

void Graphics::draw_sprite(const pipeline::Look& look, pipeline::SpriteId sprite, const View& view,
                           Point corner, ImU32 tint) {
    const pipeline::Sprite& shape = look.sprites()[look.at_frame(sprite, frame_)];
    draw_sprite(look, sprite, view.rect_of(pipeline::area_of(shape, view.tile_size, corner)), tint);
}

void Graphics::draw_tile(const pipeline::Look& look, const model::Project& project,
                         model::TileId tile, const Rect& area) {
    const model::Legend& legend = *project.legend;
    const pipeline::SpriteId sprite = look.sprite_of(tile);
    const pipeline::Sprite& shape = look.sprites()[sprite];
    const ImVec2 proportions = shape.own_size
                                   ? ImVec2(shape.rect.width, shape.rect.height)
                                   : View::centred(area, *project.settings, {}, 1).cell_size();
    const Rect place = area.fitted(proportions);
    const ImU32 tint = ImGui::GetColorU32(IM_COL32_WHITE);
    if (!is_thing(legend[tile].role) && shape.average.a < faintest_visible_tile) {
        draw_chequer(place);
    }
    if (is_thing(legend[tile].role) && !shape.own_size) {
        draw_sprite(look, look.sprite_of(legend.default_under(tile)), place, tint);
    }
    draw_sprite(look, sprite, place, tint);
}

void Graphics::sweep() {
    atlases_.remove_if([](Atlas& atlas) { return !std::exchange(atlas.used, false); });
    std::erase_if(pictures_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [image, picture] : pictures_) {
        picture.used = false;
    }
}

} // namespace phasewright::ui
