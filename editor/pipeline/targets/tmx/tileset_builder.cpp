#include "editor/pipeline/targets/tmx/tileset_builder.h"

#include "editor/pipeline/look/auto_tiling.h"
#include "editor/pipeline/look/pixels.h"
#include "editor/pipeline/look/sheets.h"
#include "editor/storage/tiled/properties.h"

#include <cmath>

namespace phasewright::pipeline {
namespace {

namespace tiled = formats::tiled;

bool draws_nothing(const model::Tile& tile) {
    return tile.picture.empty() && tile.colour && tile.colour->a == 0 && tile.background &&
           tile.background->a == 0;
}

/// In the order of Look::pieces_of. A glyph is one empty picture.
std::vector<model::Picture> pictures_of_pieces(const model::Tile& tile) {
    if (tile.picture.empty()) {
        return {{}};
    }
    const auto tiling = tile.picture.sheet.empty() ? model::AutoTiling::none : tile.auto_tiling;
    std::vector<model::Picture> pictures;
    const auto add_block = [&](const model::Picture& first) {
        for (int piece = 0; piece < piece_count(tiling) && !first.empty(); ++piece) {
            pictures.push_back(first);
            pictures.back().cell = first.cell + piece_cell(tiling, piece);
        }
    };
    add_block(tile.picture);
    for (const model::Variant& variant : tile.variants) {
        add_block(variant.picture);
    }
    return pictures;
}

tiled::Gid flip_bits_of(model::Flip flip) {
    return (flip.x ? tiled::flip_x_bit : 0) | (flip.y ? tiled::flip_y_bit : 0) |
           (flip.diagonal ? tiled::flip_diagonal_bit : 0);
}

Point drawn_offset(const model::Tile& tile) {
    return tile.own_size ? tile.offset : Point();
}

void describe_in_tileset(const model::Tile& tile, bool numbered, tiled::TileDetails& details) {
    model::Fields fields;
    for (const model::FieldSpec& spec : tile.fields) {
        fields[spec.name] = spec.default_value;
    }
    const auto put_text = [&](const char* name, const std::string& text) {
        if (!text.empty()) {
            fields.try_emplace(name, text);
        }
    };
    details.type = tile.tiled.class_name.value_or(
        std::string(tile.role == Role::floor ? "" : word_for(tile.role)));
    const bool implied = tile.role == Role::floor || tile.role == Role::marker ||
                         details.type == word_for(tile.role);
    put_text("role", implied ? "" : std::string(word_for(tile.role)));
    put_text("name", tile.tiled.class_name == tile.name ? "" : tile.name);
    put_text("group", tile.group);
    put_text("glyph", numbered ? "" : tile.glyph);
    details.properties = storage::properties_from(fields, tile.fields);
}

formats::Image sheet_of_tiles(const std::vector<formats::Image>& tiles, UnitSize size) {
    const auto count = static_cast<int>(tiles.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const CellSize cells{columns, (count + columns - 1) / columns};
    auto sheet = formats::Image::filled(cells.width * size.width, cells.height * size.height);
    for (int i = 0; i < count; ++i) {
        const Cell cell = cells.cell_at(i);
        draw_image(sheet, tiles[i], cell.x * size.width, cell.y * size.height);
    }
    return sheet;
}

} // namespace

std::vector<TilesetSlot> TilesetBuilder::add_tile(model::TileId id) {
    const model::Tile& tile = (*job_.project().legend)[id];
    std::vector<TilesetSlot> slots;
    if (draws_nothing(tile)) {
        return slots;
    }
    for (const model::Picture& picture : pictures_of_pieces(tile)) {
        const bool in_first_block = std::ssize(slots) < piece_count(tiling_of(tile));
        const auto own = claim_own_slot(
            tile, picture, in_first_block ? tile.frames : std::span<const model::Frame>(),
            picture.cell - tile.picture.cell);
        const TilesetSlot slot =
            own ? *own : drawn_slot(tile, job_.look().pieces_of(id)[slots.size()]);
        slots.push_back(slot);

        // Of tiles that share a picture, the first that has anything to say describes it.
        auto& described = tilesets_[slot.tileset].tiles;
        tiled::TileDetails details = described[slot.id];
        if (details.type.empty() && details.properties.empty()) {
            describe_in_tileset(tile, job_.project().numbered, details);
            described[slot.id] = details;
        }
    }
    return slots;
}

TilesetSlot TilesetBuilder::add_wave(const model::Wave& wave) {
    const model::Tile tile{.own_size = true, .frames = wave.frames};
    const auto own = claim_own_slot(tile, wave.picture, wave.frames, {});
    return own ? *own : drawn_slot(tile, job_.look().sprite_of(wave));
}

std::optional<TilesetSlot> TilesetBuilder::own_slot(const model::Tile& tile,
                                                    const model::Picture& picture) {
    return picture.sheet.empty() ? image_slot(tile, picture) : sheet_slot(tile, picture);
}

std::optional<TilesetSlot> TilesetBuilder::claim_own_slot(const model::Tile& tile,
                                                          const model::Picture& picture,
                                                          std::span<const model::Frame> frames,
                                                          Cell step) {
    const auto slot = own_slot(tile, picture);
    if (!slot) {
        return std::nullopt;
    }
    std::vector<tiled::AnimationFrame> animation;
    for (model::Frame frame : frames) {
        frame.picture.cell = frame.picture.cell + step;
        const auto shown = own_slot(tile, frame.picture);
        if (!shown || shown->tileset != slot->tileset || shown->flips != slot->flips) {
            return std::nullopt;
        }
        animation.push_back(
            {shown->id, model::milliseconds_of(frame, job_.project().settings->play.frame_rate)});
    }
    tiled::TileDetails& details = tilesets_[slot->tileset].tiles[slot->id];
    if (claimed_.emplace(slot->tileset, slot->id).second) {
        details.frames = animation;
    }
    return details.frames == animation ? slot : std::nullopt;
}

std::optional<UnitSize> TilesetBuilder::same_size(const model::Tile& tile, model::Flip flip,
                                                  UnitSize size) const {
    if (flip.diagonal) {
        std::swap(size.width, size.height);
    }
    if (!tile.own_size && size != job_.project().settings->tile_size) {
        return std::nullopt;
    }
    return size;
}

std::size_t TilesetBuilder::tileset_for(Kind kind, const std::string& name, UnitSize size,
                                        Point offset, const std::string& alignment) {
    const auto [slot, is_new] = indices_.try_emplace(
        {kind, name, size.width, size.height, offset.x, offset.y, alignment}, tilesets_.size());
    if (is_new) {
        tilesets_.push_back(
            {.name = name, .tile_size = size, .offset = offset, .object_alignment = alignment});
    }
    return slot->second;
}

std::optional<TilesetSlot> TilesetBuilder::sheet_slot(const model::Tile& tile,
                                                      const model::Picture& picture) {
    const model::Sheet* sheet = job_.project().legend->find_sheet(picture.sheet);
    if (sheet == nullptr) {
        return std::nullopt;
    }
    const StoredPicture stored = job_.pictures().get(sheet->image);
    const CellSize cells = sheet_size(*sheet, *stored.image);
    const auto size = same_size(tile, picture.flip, sheet->cell_size);
    if (stored.problem || !size || !cells.contains(picture.cell)) {
        return std::nullopt;
    }
    const std::size_t index = tileset_for(Kind::sheet, sheet->name, sheet->cell_size,
                                          drawn_offset(tile), tile.tiled.alignment);
    tiled::Tileset& tileset = tilesets_[index];
    tileset.image = pictures_.copy(sheet->image);
    tileset.image_size = {stored.image->width, stored.image->height};
    tileset.transparent = sheet->transparent;
    tileset.margin = sheet->margin;
    tileset.spacing = sheet->spacing;
    const auto id = static_cast<int>(tileset.cells_in(tileset.image_size).index_of(picture.cell));
    return TilesetSlot{index, id, flip_bits_of(picture.flip), *size};
}

std::optional<TilesetSlot> TilesetBuilder::image_slot(const model::Tile& tile,
                                                      const model::Picture& picture) {
    // Tiled ignores the transparent colour of an image in a collection.
    if (picture.empty() || picture.transparent || picture.frame != 0) {
        return std::nullopt;
    }
    const StoredPicture stored = job_.pictures().get(picture.image);
    const formats::PixelRect part = picture.part.value_or(stored.image->bounds());
    const auto size = same_size(tile, picture.flip, {part.width, part.height});
    if (stored.problem || !size) {
        return std::nullopt;
    }
    const std::size_t index =
        tileset_for(Kind::collection, "pictures", {}, drawn_offset(tile), tile.tiled.alignment);
    tiled::Tileset& tileset = tilesets_[index];
    const auto [known, is_new] =
        image_ids_.try_emplace({index, picture.image, {part.x, part.y, part.width, part.height}},
                               static_cast<int>(tileset.tiles.size()));
    if (is_new) {
        tileset.tiles[known->second] = {.image = pictures_.copy(picture.image),
                                        .part = picture.part};
        tileset.tile_size = {std::max(tileset.tile_size.width, part.width),
                             std::max(tileset.tile_size.height, part.height)};
    }
    return TilesetSlot{index, known->second, flip_bits_of(picture.flip), *size};
}

TilesetSlot TilesetBuilder::drawn_slot(const model::Tile& tile, SpriteId sprite_id) {
    const Look& look = job_.look();
    const Sprite& sprite = look.sprites()[sprite_id];
    const UnitSize size = sprite.own_size ? UnitSize{sprite.rect.width, sprite.rect.height}
                                          : job_.project().settings->tile_size;
    const std::size_t index =
        tileset_for(Kind::drawn, "legend", size, sprite.offset, tile.tiled.alignment);
    std::vector<formats::Image>& tiles = drawn_[index];
    const auto first = static_cast<int>(tiles.size());
    tiles.push_back(resized(look.atlas(), sprite.rect, size.width, size.height));
    const auto frames = look.frames_of(sprite_id);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (i > 0) {
            tiles.push_back(resized(look.atlas(), look.sprites()[frames[i].sprite].rect, size.width,
                                    size.height));
        }
        tilesets_[index].tiles[first].frames.push_back(
            {static_cast<int>(tiles.size() - 1),
             model::milliseconds_of(tile.frames[i], job_.project().settings->play.frame_rate)});
    }
    return {index, first, 0, size};
}

std::vector<tiled::Tileset> TilesetBuilder::finish(std::vector<Error>& warnings) {
    for (const auto& [index, tiles] : drawn_) {
        tiled::Tileset& tileset = tilesets_[index];
        const formats::Image sheet = sheet_of_tiles(tiles, tileset.tile_size);
        tileset.image = pictures_.add(tileset.name, sheet);
        tileset.image_size = {sheet.width, sheet.height};
    }
    if (!drawn_.empty()) {
        const std::vector<Error>& problems = job_.look().problems();
        warnings.insert(warnings.end(), problems.begin(), problems.end());
    }
    Identifiers names;
    std::size_t next_gid = 1;
    for (tiled::Tileset& tileset : tilesets_) {
        tileset.source = names.add(tileset.name, "tiles") + ".tiled.tsx";
        tileset.first_gid = static_cast<tiled::Gid>(next_gid);
        next_gid += tileset.image.empty() ? tileset.tiles.size()
                                          : tileset.cells_in(tileset.image_size).area();
        std::erase_if(tileset.tiles, [](const auto& tile) {
            const tiled::TileDetails& details = tile.second;
            return details.type.empty() && details.properties.empty() && details.image.empty() &&
                   details.frames.empty();
        });
    }
    return std::move(tilesets_);
}

} // namespace phasewright::pipeline
