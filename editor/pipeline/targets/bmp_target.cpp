#include "editor/pipeline/targets/bmp_target.h"

#include "editor/pipeline/export/identifiers.h"
#include "editor/pipeline/look/pixels.h"

#include <fmt/core.h>

namespace phasewright::pipeline {
namespace {

std::string bmp_of(const Look& look, SpriteId id, UnitSize cell) {
    const Sprite& sprite = look.sprites()[id];
    return formats::encode_bmp(sprite.own_size
                                   ? cropped(look.atlas(), sprite.rect)
                                   : resized(look.atlas(), sprite.rect, cell.width, cell.height));
}

} // namespace

Result<Output> write_bmp_target(ExportJob& job) {
    const Look& look = job.look();
    if (!look.problems().empty()) {
        // The pictures are all that this target writes, so a placeholder would be wrong output.
        return fail(look.problems().front().place, look.problems().front().message);
    }
    const std::vector<model::Tile>& tiles = job.project().legend->tiles;
    const UnitSize cell = job.project().settings->tile_size;
    const int count = static_cast<int>(tiles.size());
    Identifiers names;
    Output output;
    for (int id = 0; id < count; ++id) {
        if (const Status going = job.advance(id, count); !going) {
            return fail(going.error());
        }
        const std::string stem =
            "tiles/" + names.add(tile_word(tiles[id].name, tiles[id].glyph), "tile");
        const auto pieces = look.pieces_of(id);
        output.files.push_back({stem + ".bmp", bmp_of(look, pieces.front(), cell)});
        for (std::size_t piece = 0; pieces.size() > 1 && piece < pieces.size(); ++piece) {
            output.files.push_back(
                {fmt::format("{}-{}.bmp", stem, piece), bmp_of(look, pieces[piece], cell)});
        }
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            const std::string name = pieces.size() > 1 ? fmt::format("{}-{}", stem, piece) : stem;
            int frame = 0;
            for (const SpriteFrame& each : look.frames_of(pieces[piece])) {
                output.files.push_back({fmt::format("{}-frame{}.bmp", name, frame++),
                                        bmp_of(look, each.sprite, cell)});
            }
        }
    }
    return output;
}

} // namespace phasewright::pipeline
