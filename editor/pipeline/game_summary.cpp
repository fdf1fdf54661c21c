#include "editor/pipeline/game_summary.h"

#include "editor/model/edits/tiles.h"

#include <fmt/core.h>

namespace phasewright::pipeline {
namespace {

std::string reason_for(const model::GuessReason& reason, std::string_view value) {
    return reason.value == value ? reason.why : "";
}

std::string reason_for(const std::map<std::string, model::GuessReason>& reasons,
                       const std::string& glyph, std::string_view value) {
    return reasons.contains(glyph) ? reason_for(reasons.at(glyph), value) : "";
}

} // namespace

GameSummary summarise_game(const model::Project& project, const std::vector<std::size_t>& counts) {
    const model::GuessReasons& reasons = *project.reasons;
    const model::Settings& settings = *project.settings;
    const auto [width, height] = settings.tile_size;
    GameSummary summary{reason_for(reasons.mode, word_for(settings.play.mode)),
                        reason_for(reasons.goal, word_for(settings.play.goal)),
                        reason_for(reasons.tile_size, fmt::format("{}x{}", width, height))};
    for (const model::TileId id : model::tiles_in_order(project)) {
        const model::Tile& tile = (*project.legend)[id];
        const model::Sheet* sheet = project.legend->find_sheet(tile.picture.sheet);
        const std::string& image = sheet != nullptr ? sheet->image : tile.picture.image;
        summary.tiles.push_back({id, id < counts.size() ? counts[id] : 0, image,
                                 reason_for(reasons.roles, tile.glyph, word_for(tile.role)),
                                 reason_for(reasons.pictures, tile.glyph, image)});
    }
    return summary;
}

} // namespace phasewright::pipeline
