#include "editor/ui/graphics/layer_pages.h"

#include "editor/pipeline/look/overview.h"

#include <bit>

namespace phasewright::ui {

namespace {

constexpr int page_side = 2048;
/// With more cells than this in view, sprites of their own size are not drawn one by one.
constexpr std::size_t max_overhanging_cells = 40'000;

void draw_overhanging(Graphics& graphics, const View& view, const pipeline::Look& look,
                      const model::Phase& phase, int layer, ImU32 tint) {
    const CellRect area =
        view.visible_cells().grown(pipeline::overhang_reach).clipped_to(phase.grid().bounds());
    std::vector<pipeline::CellSprites> cells(area.size.area());
    look.show(phase, layer, area, cells);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell cell = area.at + area.size.cell_at(i);
        const Point corner{1.0 * cell.x * view.tile_size.width,
                           1.0 * cell.y * view.tile_size.height};
        for (const pipeline::SpriteId sprite : {cells[i].ground, cells[i].top}) {
            if (look.sprites()[sprite].own_size) {
                graphics.draw_sprite(look, sprite, view, corner, tint);
            }
        }
    }
}

/// Enough that no texel is smaller than a pixel, which would leave some cells out of the picture.
int cells_per_texel(const View& view) {
    const float cells = std::ceil(1 / std::min(view.cell_size().x, view.cell_size().y));
    return static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::min<float>(cells, pipeline::max_overview_block))));
}

/// Makes one area of neighbours in a row or a column, so that a large edit is sent in few pieces.
void add_joined(std::vector<CellRect>& areas, CellRect area) {
    while (!areas.empty()) {
        const CellRect last = areas.back();
        if (last.at == Cell{area.at.x - last.size.width, area.at.y} &&
            last.size.height == area.size.height) {
            area = {last.at, {last.size.width + area.size.width, area.size.height}};
        } else if (last.at == Cell{area.at.x, area.at.y - last.size.height} &&
                   last.size.width == area.size.width) {
            area = {last.at, {area.size.width, last.size.height + area.size.height}};
        } else {
            break;
        }
        areas.pop_back();
    }
    areas.push_back(area);
}

} // namespace

void LayerPages::draw(Graphics& graphics, const View& view, const pipeline::Look& look,
                      const model::Phase& phase, int layer, ImU32 tint) {
    const int block = cells_per_texel(view);
    follow(look, phase, layer, block);
    const CellRect seen = view.visible_cells().clipped_to(phase.grid().bounds());
    if (seen.empty()) {
        return;
    }
    const bool one_by_one =
        block == 1 && look.overhangs() && seen.size.area() <= max_overhanging_cells;
    for (int y = seen.at.y / page_side * page_side; y < seen.bottom(); y += page_side) {
        for (int x = seen.at.x / page_side * page_side; x < seen.right(); x += page_side) {
            const CellRect cells = seen.clipped_to({{x, y}, {page_side, page_side}});
            const Rect part = Rect::sized(ImVec2(cells.at.x - x, cells.at.y - y),
                                          ImVec2(cells.size.width, cells.size.height));
            const Texture& page = page_at({x, y}, phase, layer);
            const Rect area = view.rect_of(cells);
            if (block == 1) {
                graphics.shader(look).draw(page, area, part, tint, !one_by_one);
                continue;
            }
            const ImVec2 size = page.size() * static_cast<float>(block);
            ImGui::GetWindowDrawList()->AddImage(page.id(), area.min, area.max,
                                                 {part.min.x / size.x, part.min.y / size.y},
                                                 {part.max.x / size.x, part.max.y / size.y}, tint);
        }
    }
    if (one_by_one) {
        draw_overhanging(graphics, view, look, phase, layer, tint);
    }
}

void LayerPages::follow(const pipeline::Look& look, const model::Phase& phase, int layer,
                        int block) {
    const model::Layer& now = phase.layers[layer];
    const bool has_background = !phase.background.empty();
    const bool comparable = source_ && source_->look.same_as(look) &&
                            source_->grid.size() == now.grid.size() &&
                            source_->empty == now.empty &&
                            source_->has_background == has_background && source_->block == block;
    if (!comparable) {
        pages_.clear();
    } else {
        for (const CellRect& edited : edited_areas(phase, layer)) {
            const CellRect area = edited.grown(look.reach());
            for (const auto& [corner, page] : pages_) {
                fill_page(corner, area, phase, layer);
            }
        }
    }
    source_ = {look, now.grid, now.empty, has_background, block, phase.entries};
}

std::vector<CellRect> LayerPages::edited_areas(const model::Phase& phase, int layer) const {
    std::vector<CellRect> areas;
    phase.layers[layer].grid.for_each_difference(source_->grid,
                                                 [&](CellRect area) { add_joined(areas, area); });
    if (phase.entries.same_as(source_->entries)) {
        return areas;
    }
    const auto& before = *source_->entries;
    const auto& after = *phase.entries;
    const auto front = std::ranges::mismatch(before, after);
    const auto back = std::mismatch(before.rbegin(), std::make_reverse_iterator(front.in1),
                                    after.rbegin(), std::make_reverse_iterator(front.in2));
    const auto add = [&](const model::ThingEntry& entry) { areas.push_back({entry.at, {1, 1}}); };
    std::for_each(front.in1, back.first.base(), add);
    std::for_each(front.in2, back.second.base(), add);
    return areas;
}

const Texture& LayerPages::page_at(Cell corner, const model::Phase& phase, int layer) {
    Texture& page = pages_[corner];
    if (!page) {
        const CellRect area = phase.grid().bounds().clipped_to({corner, {page_side, page_side}});
        const int block = source_->block;
        page = Texture(block == 1 ? Texture::Kind::pairs : Texture::Kind::picture,
                       (area.size.width + block - 1) / block,
                       (area.size.height + block - 1) / block, nullptr);
        fill_page(corner, area, phase, layer);
    }
    return page;
}

void LayerPages::fill_page(Cell corner, CellRect area, const model::Phase& phase, int layer) {
    area = area.clipped_to(phase.grid().bounds()).clipped_to({corner, {page_side, page_side}});
    if (area.empty()) {
        return;
    }
    if (const int block = source_->block; block > 1) {
        const Cell first{area.at.x / block * block, area.at.y / block * block};
        const Cell last{(area.right() - 1) | (block - 1), (area.bottom() - 1) | (block - 1)};
        const formats::Image image = pipeline::overview(
            source_->look, phase, layer,
            CellRect::spanning(first, last).clipped_to(phase.grid().bounds()), block);
        const Cell at = first - corner;
        pages_[corner].write({at.x / block, at.y / block, image.width, image.height},
                             image.pixels.data());
        return;
    }
    std::vector<pipeline::CellSprites> cells(area.size.area());
    source_->look.show(phase, layer, area, cells);
    const Cell at = area.at - corner;
    pages_[corner].write({at.x, at.y, area.size.width, area.size.height}, cells.data());
}

} // namespace phasewright::ui
