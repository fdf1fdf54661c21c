#include "editor/storage/write/code_changes.h"

#include "editor/model/cell_map.h"
#include "editor/storage/read/level_file.h"
#include "editor/storage/read/tile_index.h"
#include "editor/storage/write/literal_files.h"

namespace phasewright::storage {
namespace {

/// No value if the two cannot both be kept.
std::optional<model::Grid> merged_grid(const model::Grid& base, model::Grid mine,
                                       const model::Grid& theirs) {
    if (base == theirs || mine == theirs) {
        return mine;
    }
    if (base == mine) {
        return theirs;
    }
    bool agree = mine.size() == base.size() && theirs.size() == base.size();
    model::for_each_cell(base.size(), [&](Cell cell) {
        if (agree && theirs.at(cell) != base.at(cell)) {
            agree = mine.at(cell) == base.at(cell) || mine.at(cell) == theirs.at(cell);
            mine.set(cell, theirs.at(cell));
        }
    });
    return agree ? std::optional(std::move(mine)) : std::nullopt;
}

} // namespace

std::vector<std::string> take_code_changes(Document& mine, const DiskState& theirs,
                                           bool keep_mine) {
    std::vector<std::string> contested;
    model::Project& project = mine.project;
    const auto known = mine.disk.code;
    for (const auto& [path, later] : theirs.code) {
        mine.disk.code[path] = later;
    }
    for (int index = 0; index < project.phase_count(); ++index) {
        const model::GridFile grid = project.phase(index).layers.front().file;
        const formats::Literal* const own = literal_in_code(grid);
        if (own == nullptr || !known.contains(grid.path) || !theirs.code.contains(grid.path)) {
            continue;
        }
        const LevelFile& later = *theirs.code.at(grid.path);
        const auto base = formats::literal_named(known.at(grid.path)->literals, own->name);
        const auto now = base ? literal_now(later, *base) : nullptr;
        if (!now) {
            continue;
        }
        TileIndex tiles(project.legend.edit());
        const model::Grid their_grid = tiles.read_literal(*now);
        model::Layer& layer = project.edit_phase(index).layers.front();
        const auto merged = merged_grid(tiles.read_literal(*base), layer.grid, their_grid);
        if (!merged && std::ranges::count(contested, grid.path) == 0) {
            contested.push_back(grid.path);
        }
        layer.grid = merged.value_or(keep_mine ? layer.grid : their_grid);
        layer.file = grid_file_of(grid.path, later, now);
        if (const auto text = mine.disk.phase_texts.find(phase_text_key(grid));
            text != mine.disk.phase_texts.end()) {
            mine.disk.phase_texts.try_emplace(phase_text_key(layer.file), text->second);
        }
    }
    return contested;
}

} // namespace phasewright::storage
