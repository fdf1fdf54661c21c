#include "editor/session/setup/role_choices.h"

#include "editor/analysis/kinds/kind_entry.h"
#include "editor/model/edits/tiles.h"
#include "editor/storage/guess/roles.h"

namespace phasewright::session {
namespace {

/// `tiles` are about to get `role`.
Status keep_empty_tile_floor(model::Project& project, const std::set<model::TileId>& tiles,
                             Role role) {
    const model::Legend& legend = *project.legend;
    const auto will_be_floor = [&](model::TileId tile) {
        return (tiles.contains(tile) ? role : legend[tile].role) == Role::floor;
    };
    if (will_be_floor(legend.empty)) {
        return {};
    }
    const std::vector<std::size_t> counts = model::count_tiles(project);
    std::optional<model::TileId> commonest;
    for (std::size_t tile = 0; tile < counts.size(); ++tile) {
        if (will_be_floor(tile) && !is_thing(legend[tile].role) &&
            (!commonest || counts[tile] > counts[*commonest])) {
            commonest = tile;
        }
    }
    if (!commonest && is_thing(role)) {
        return model::add_tile(project, {.name = "floor"}).and_then([&](model::TileId added) {
            return model::set_empty_tile(project, added);
        });
    }
    return commonest ? model::set_empty_tile(project, *commonest) : Status();
}

} // namespace

std::string RoleChoice::label() const {
    std::string text(word_for(role));
    std::ranges::replace(text, '_', ' ');
    return on_target ? text + " on target" : text;
}

const char* RoleChoice::help() const {
    constexpr std::array helps{"The player passes over it.",
                               "A wall: nothing passes through it.",
                               "Touching it loses.",
                               "Where the player begins.",
                               "Reaching it ends the level.",
                               "Leads to the next phase.",
                               "Leads to the phase before.",
                               "It is collected.",
                               "It is collected, and opens doors.",
                               "Solid until the player has its key.",
                               "It does nothing in play, and marks a place, as for an enemy.",
                               "The player pushes it.",
                               "Where a box belongs.",
                               "Solid from above only.",
                               "The player climbs it."};
    static_assert(helps.size() == words_of(Role{}).size());
    return on_target ? "One glyph for the thing and for the target beneath it."
                     : helps[static_cast<std::size_t>(role)];
}

std::vector<RoleChoice> role_choices(const PlayRules& rules) {
    const analysis::KindEntry& entry = analysis::entry_of(rules);
    std::vector<RoleChoice> choices;
    for (std::size_t index = 0; index < words_of(Role{}).size(); ++index) {
        if (const auto role = static_cast<Role>(index); entry.has(role)) {
            choices.push_back({role});
        }
    }
    if (entry.has(Role::target)) {
        choices.insert(choices.end(), {{Role::box, true}, {Role::start, true}});
    }
    return choices;
}

RoleChoice role_choice_of(const model::Legend& legend, model::TileId tile) {
    return {legend[tile].role, legend.is_on_target(legend[tile])};
}

Status give_role(model::Project& project, const std::set<model::TileId>& tiles, RoleChoice choice) {
    const auto target = project.legend->find(Role::target);
    if (choice.on_target && (!target || tiles.contains(*target))) {
        return fail("no other glyph is a target; give one that role first");
    }
    if (Status kept = keep_empty_tile_floor(project, tiles, choice.role); !kept) {
        return kept;
    }
    for (const model::TileId id : tiles) {
        const RoleChoice before = role_choice_of(*project.legend, id);
        if (before == choice) {
            continue;
        }
        if (Status changed = model::set_role(project, id, choice.role); !changed) {
            return changed;
        }
        model::Tile& tile = model::edit_tile(project, id);
        if (choice.on_target || before.on_target) {
            tile.under = choice.on_target ? (*project.legend)[*target].glyph : "";
        }
        if (tile.name == before.label() || storage::is_guessed_name(tile.name)) {
            tile.name = choice.label();
        }
    }
    return keep_empty_tile_floor(project, {}, Role::floor);
}

} // namespace phasewright::session
