#include "editor/session/paint/brush.h"

#include "editor/model/edits/shapes.h"
#include "editor/model/edits/tile_map.h"

namespace phasewright::session {
namespace {

model::Selection within_selection(const model::Selection& shape, const PaintTarget& target) {
    return target.selection.empty() ? shape : shape.clipped_to(target.selection);
}

model::TileId first_tile_to_paint(const model::Legend& legend) {
    return legend.find(Role::solid).value_or(legend.empty == 0 && legend.tiles.size() > 1 ? 1 : 0);
}

} // namespace

void Brush::reset(const model::Project& project) {
    legend_ = project.legend;
    mix_.clear();
    ground_ = legend_->empty;
    set_tile(first_tile_to_paint(*legend_));
}

void Brush::follow(const model::Project& project) {
    if (legend_.same_as(project.legend)) {
        return;
    }
    const auto now = [&](model::TileId old) {
        return model::counterpart_in(*project.legend, *legend_, old).value_or(model::no_tile);
    };
    for (model::TileId* held : {&tile_, &ground_}) {
        *held = now(*held);
        *held = *held == model::no_tile ? first_tile_to_paint(*project.legend) : *held;
    }
    for (model::WeightedTile& choice : mix_) {
        choice.tile = now(choice.tile);
    }
    legend_ = project.legend;
    set_weight(model::no_tile, 0);
}

std::optional<model::TileId> Brush::tile() const {
    return stamp_ || random_ ? std::nullopt : std::optional(tile_);
}

void Brush::set_tile(model::TileId tile) {
    tile_ = tile;
    ground_ = is_thing((*legend_)[tile].role) ? ground_ : tile;
    stamp_.reset();
    piece_.clear();
    random_ = false;
}

model::Stamp Brush::stamp() const {
    return stamp_ && !random_ ? *stamp_ : model::Stamp{legend_, model::Grid({1, 1}, tile_)};
}

void Brush::set_stamp(model::Stamp stamp) {
    const model::TileId first = stamp.grid.at({});
    const bool is_one_tile = stamp.size().area() == 1 && stamp.entries.empty() &&
                             first != model::no_tile && stamp.legend.same_as(legend_) &&
                             stamp.picture_flip == model::Flip{};
    if (is_one_tile) {
        set_tile(first);
        return;
    }
    stamp_ = std::move(stamp);
    piece_.clear();
    if (random_) {
        mix_from_stamp();
    }
}

void Brush::set_piece(model::Piece piece) {
    random_ = false;
    if (piece.size() == 1) {
        set_stamp(piece.front().stamp);
        return;
    }
    stamp_ = piece.front().stamp;
    piece_ = std::move(piece);
}

void Brush::flip(model::Flip flip) {
    const bool pictures =
        options.turn_pictures && (stamp_ || !(*legend_)[tile_].picture.sheet.empty());
    if (random_) {
        return;
    }
    if (piece_.empty()) {
        set_stamp(model::flipped(stamp(), flip, pictures));
    } else {
        set_piece(model::flipped(piece_, flip, pictures));
    }
}

void Brush::set_random(bool random) {
    if (random && stamp_) {
        mix_from_stamp();
    }
    if (random && mix_.empty()) {
        mix_ = {{tile_}};
    }
    random_ = random;
}

void Brush::mix_from_stamp() {
    std::vector<std::size_t> counts(stamp_->legend->tiles.size());
    model::count_cells(stamp_->grid, counts);
    mix_.clear();
    for (std::size_t old = 0; old < counts.size(); ++old) {
        if (counts[old] == 0) {
            continue;
        }
        if (const auto tile = model::counterpart_in(*legend_, *stamp_->legend, old)) {
            mix_.push_back({*tile, static_cast<int>(counts[old])});
        }
    }
    random_ = !mix_.empty();
}

void Brush::set_mix(std::vector<model::WeightedTile> mix) {
    mix_ = std::move(mix);
    random_ = !mix_.empty();
}

void Brush::set_weight(model::TileId tile, int weight) {
    const auto choice = std::ranges::find(mix_, tile, &model::WeightedTile::tile);
    if (weight <= 0) {
        mix_.erase(choice, choice == mix_.end() ? choice : choice + 1);
    } else if (choice == mix_.end()) {
        mix_.push_back({tile, weight});
    } else {
        choice->weight = weight;
    }
    random_ = random_ && !mix_.empty();
}

CellRect Brush::footprint(Cell pointer) const {
    const CellSize size = stamp_ && !random_ ? stamp_->size() : CellSize{1, 1};
    return {pointer - Cell{size.width / 2, size.height / 2}, size};
}

Status Brush::dab(model::Project& draft, const PaintTarget& target, Cell corner) const {
    if (!stamp_ || random_) {
        return cover(draft, target, model::Selection({corner, {1, 1}}), corner);
    }
    const CellSize grid = draft.phase(target.layer.phase).size();
    const model::Selection place({corner, stamp_->size()});
    for (const model::Flip mirror : mirrors()) {
        const Cell at = model::reflected(place, grid, mirror.x, mirror.y).bounds().at;
        if (auto put = put_image(draft, target, at, mirror); !put) {
            return put;
        }
    }
    return {};
}

Status Brush::put_image(model::Project& draft, const PaintTarget& target, Cell corner,
                        model::Flip mirror) const {
    model::Piece image = piece_.empty() ? model::Piece{{.stamp = stamp()}} : piece_;
    if (mirror != model::Flip{}) {
        image = model::flipped(std::move(image), mirror, options.turn_pictures);
    }
    if (piece_.empty()) {
        return model::put_stamp(draft, target.layer, image.front().stamp, corner, target.selection);
    }
    return model::put_piece(draft, target.layer.phase, image, corner, target.selection);
}

Status Brush::cover(model::Project& draft, const PaintTarget& target, const model::Selection& shape,
                    Cell origin) const {
    const CellSize grid = draft.phase(target.layer.phase).size();
    for (const model::Flip mirror : mirrors()) {
        const model::Selection image = model::reflected(shape, grid, mirror.x, mirror.y);
        auto painted = ink(draft, origin, mirror).and_then([&](const model::Ink& plain) {
            return model::paint(draft, target.layer, within_selection(image, target),
                                model::reflected(plain, grid, mirror.x, mirror.y));
        });
        if (!painted) {
            return painted;
        }
    }
    return {};
}

void Brush::erase(model::Project& draft, const PaintTarget& target,
                  const model::Selection& shape) const {
    const CellSize grid = draft.phase(target.layer.phase).size();
    model::erase(draft, target.layer, within_selection(mirrored(shape, grid), target));
}

model::Selection Brush::mirrored(const model::Selection& shape, CellSize grid) const {
    model::Selection all;
    for (const model::Flip mirror : mirrors()) {
        all = all.united_with(model::reflected(shape, grid, mirror.x, mirror.y));
    }
    return all;
}

std::vector<model::Flip> Brush::mirrors() const {
    std::vector<model::Flip> all{{}};
    if (options.mirror_x) {
        all.push_back(model::flip_across);
    }
    if (options.mirror_y) {
        all.push_back(model::flip_upside_down);
    }
    if (options.mirror_x && options.mirror_y) {
        all.push_back({.x = true, .y = true});
    }
    return all;
}

Result<model::Ink> Brush::ink(model::Project& draft, Cell origin, model::Flip mirror) const {
    if (random_) {
        return model::random_ink(mix_, seed_);
    }
    if (!stamp_) {
        return model::solid_ink(tile_);
    }
    // The caller mirrors the cells, which leaves the pictures to be turned here.
    model::Stamp pattern = *stamp_;
    if (options.turn_pictures && mirror != model::Flip{}) {
        pattern.picture_flip = model::flipped(pattern, mirror, true).picture_flip;
    }
    return model::adopt(draft, pattern).map([&](const model::Stamp& own) {
        return model::pattern_ink(model::flattened(own), origin);
    });
}

} // namespace phasewright::session
