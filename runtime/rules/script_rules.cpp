#include "runtime/rules/script_rules.h"

#include "runtime/kinds/kind.h"

#include <set>

namespace phasewright::runtime {
namespace {

/// Visits each cell of a main grid with each tile that is painted there.
template <class Visit>
void for_each_painted(const formats::ExportedPhase& phase, Visit visit) {
    const std::vector<formats::TileIndex>& cells = phase.layers.front().cells;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        visit(index, cells[index]);
    }
    for (const formats::ExportedThing& thing : phase.things) {
        if (thing.layer == 0) {
            visit(phase.size.index_of(thing.at), thing.tile);
            visit(phase.size.index_of(thing.at), thing.under);
        }
    }
}

formats::ExportedFields own_fields(const Game& game, const formats::ExportedThing& thing) {
    formats::ExportedFields fields = thing.fields;
    for (const auto& [name, usual] : game.exported.legend[thing.tile].fields) {
        if (const auto own = fields.find(name); own != fields.end() && own->second == usual) {
            fields.erase(own);
        }
    }
    return fields;
}

void collect_values(const Game& game, ScriptRules& rules) {
    std::map<formats::ExportedFields, int> known{{{}, 0}};
    for (int phase = 0; phase < std::ssize(game.phases); ++phase) {
        std::vector<int>& indices = rules.values_of_thing.emplace_back();
        for (const formats::ExportedThing& thing : game.exported.phases[phase].things) {
            ThingValues values{own_fields(game, thing), thing.to, {phase, thing.at}};
            const int next = static_cast<int>(rules.values.size());
            indices.push_back(thing.to ? next : known.emplace(values.fields, next).first->second);
            if (indices.back() == next) {
                rules.values.push_back(std::move(values));
            }
        }
    }
}

} // namespace

ScriptRules::ScriptRules(const Game& game, std::unique_ptr<Interpreter> runner,
                         const std::vector<HookSet>& hooks)
    : interpreter(std::move(runner)) {
    for (const formats::ExportedTile& tile : game.exported.legend) {
        tiles_by_glyph.emplace(tile.glyph, hooks_of_tile.size());
        hooks_of_tile.push_back(tile.script ? hooks[*tile.script] : HookSet());
    }
    collect_values(game, *this);
    for (const formats::ExportedPhase& phase : game.exported.phases) {
        std::set<Cell> cells;
        for_each_painted(phase, [&](std::size_t index, formats::TileIndex tile) {
            if (has(tile, Hook::turn) || has(tile, Hook::covered)) {
                cells.insert(phase.size.cell_at(index));
            }
        });
        turn_cells.emplace_back(cells.begin(), cells.end());
    }
}

std::optional<formats::TileIndex> ScriptRules::find_tile(std::string_view glyph) const {
    const auto found = tiles_by_glyph.find(glyph);
    return found == tiles_by_glyph.end() ? std::nullopt : std::optional(found->second);
}

bool uses_scripts(const Game& game) {
    bool used = false;
    if (!game.exported.scripts.empty() && kind_of(game.rules()).player_cell != nullptr) {
        for (const formats::ExportedPhase& phase : game.exported.phases) {
            for_each_painted(phase, [&](std::size_t, formats::TileIndex tile) {
                used |= game.exported.legend[tile].script.has_value();
            });
        }
    }
    return used;
}

std::optional<int> reachable_phase(const Game& game, int from, std::string_view name) {
    const std::optional<int> phase = game.phases[from].name == name ? from : game.find_phase(name);
    return phase == from || !in_levels(game.rules()) ? phase : std::nullopt;
}

std::optional<Location> follow_link(const Game& game, int from, std::string_view link) {
    std::optional<int> phase = from;
    if (const std::size_t slash = link.find('/'); slash != std::string_view::npos) {
        phase = reachable_phase(game, from, link.substr(0, slash));
        link.remove_prefix(slash + 1);
    }
    if (!phase || link.empty()) {
        return std::nullopt;
    }
    const std::vector<formats::ExportedThing>& things = game.exported.phases[*phase].things;
    const auto found = std::ranges::find(things, link, &formats::ExportedThing::id);
    return found == things.end() ? std::nullopt : std::optional(Location{*phase, found->at});
}

int same_values(int values, const Game& from, const Game& to) {
    if (values == 0 || !to.scripts) {
        return 0;
    }
    const Location origin = from.scripts->values[values].origin;
    const std::optional<int> phase = to.find_phase(from.phases[origin.phase].name);
    int same = 0;
    for (std::size_t i = 0; phase && i < to.exported.phases[*phase].things.size(); ++i) {
        const formats::ExportedThing& thing = to.exported.phases[*phase].things[i];
        if (thing.at == origin.at && thing.layer == 0) {
            same = to.scripts->values_of_thing[*phase][i];
        }
    }
    return same;
}

} // namespace phasewright::runtime
