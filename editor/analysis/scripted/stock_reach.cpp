#include "editor/analysis/scripted/stock_reach.h"

#include "editor/analysis/kinds/kind_entry.h"
#include "editor/model/behaviours/behaviours.h"
#include "runtime/kinds/kind.h"
#include "runtime/rules/cells.h"
#include "runtime/step.h"

#include <bit>
#include <set>
#include <utility>

namespace phasewright::analysis {
namespace {

using formats::ExportedFields;
using formats::ExportedTile;
using runtime::ChangedCell;

std::string_view behaviour_of(const runtime::Game& game, const ExportedTile& tile) {
    return tile.script ? game.exported.scripts[*tile.script].name : std::string_view();
}

std::string_view text_field(const ExportedFields& fields, std::string_view name) {
    const auto field = fields.find(std::string(name));
    const auto* text = field == fields.end() ? nullptr : std::get_if<std::string>(&field->second);
    return text == nullptr ? std::string_view() : *text;
}

/// A switch may become another switch, and a floor plain ground.
bool becomes_the_usual(const runtime::Game& game, const ExportedTile& tile,
                       const ExportedFields& fields) {
    const auto other = game.scripts->find_tile(text_field(fields, model::becomes_field));
    if (!tile.script || !other) {
        return true;
    }
    const ExportedTile& later = game.exported.legend[*other];
    return behaviour_of(game, tile) == "switch"
               ? behaviour_of(game, later) == "switch" && later.role == tile.role
               : !later.script && !is_thing(later.role);
}

bool has_only_the_usual(const runtime::Game& game) {
    const auto is_usual_tile = [&](const ExportedTile& tile) {
        const auto has_default = [&](auto& link) { return !text_field(tile.fields, link).empty(); };
        return !tile.script || (game.exported.scripts[*tile.script].stock &&
                                (!is_thing(tile.role) || tile.role == Role::marker) &&
                                std::ranges::none_of(tile.links, has_default) &&
                                becomes_the_usual(game, tile, tile.fields));
    };
    const auto has_usual_things = [&](const formats::ExportedPhase& phase) {
        return std::ranges::all_of(phase.things, [&](const formats::ExportedThing& thing) {
            return becomes_the_usual(game, game.exported.legend[thing.tile], thing.fields);
        });
    };
    return std::ranges::all_of(game.exported.legend, is_usual_tile) &&
           std::ranges::all_of(game.exported.phases, has_usual_things);
}

/// A gate that has once been opened stays open, and nothing that moves is ever in the way.
class StockFlood {
public:
    explicit StockFlood(const runtime::Game& game) : game_(game), start_(runtime::begin(game)) {
        reach_.visited.phases.resize(game.phases.size());
        for (int phase = 0; phase < std::ssize(game.phases); ++phase) {
            model::for_each_cell(game.phases[phase].size, [&](Cell cell) {
                for (const ChangedCell& tile : painted_stack(game, start_, {phase, cell})) {
                    if (game.exported.legend[tile.tile].script) {
                        tiles_[behaviour(tile)].push_back(tile);
                    }
                }
            });
        }
    }

    /// No value if a doorway may win the game.
    std::optional<StockReach> run(int first_phase) {
        if (!tiles_["block"].empty() || !tiles_["chaser"].empty()) {
            std::ranges::for_each(tiles_["plate"], [&](auto& plate) { open_gates_of(plate); });
        }
        stand({first_phase, game_.phases[first_phase].start});
        for (std::size_t openings = 0; !pending_.empty();) {
            const Location from = pending_.front();
            pending_.pop_front();
            for (const Cell step : four_steps) {
                step_onto({from.phase, from.at + step});
            }
            if (pending_.empty() && openings != opened_.size() + std::popcount(keys_)) {
                openings = opened_.size() + std::popcount(keys_);
                for (const auto& [phase, cell] : std::exchange(shut_, {})) {
                    step_onto({phase, cell});
                }
            }
        }
        for (const ChangedCell& gate : tiles_["gate"]) {
            if (shut_.contains({gate.place.phase, gate.place.at})) {
                reach_.shut_gates.push_back(gate.place);
            }
        }
        return may_win_by_doorway_ ? std::nullopt : std::optional(std::move(reach_));
    }

private:
    std::string_view behaviour(const ChangedCell& tile) const {
        return behaviour_of(game_, game_.exported.legend[tile.tile]);
    }

    std::optional<Location> link_of(const ChangedCell& tile, std::string_view field) const {
        return follow_link(game_, tile.place.phase,
                           text_field(game_.scripts->values[tile.values].fields, field));
    }

    void open_gates_of(const ChangedCell& tile) {
        for (auto gate = link_of(tile, "gate");
             gate && opened_.emplace(gate->phase, gate->at).second;
             gate = link_of(painted_stack(game_, start_, *gate).back(), "next_gate")) {
        }
    }

    void step_onto(Location place) {
        const runtime::Phase& phase = game_.phases[place.phase];
        if (!phase.size.contains(place.at) || stood_.contains({place.phase, place.at})) {
            return;
        }
        const runtime::Stack stack = painted_stack(game_, start_, place);
        const std::string_view top = behaviour(stack.back());
        if (top == "switch") {
            open_gates_of(stack.back());
        }
        const bool is_open = top.empty()
                                 ? may_enter(phase, place.at, keys_) && !phase.is_hazard(place.at)
                                 : top != "switch" && top != "gate" && top != "sign";
        if (is_open || opened_.contains({place.phase, place.at})) {
            stand(place);
        } else if (is_thing(game_.exported.legend[stack.back().tile].role) ||
                   phase.has(place.at, runtime::Phase::has_spot)) {
            shut_.emplace(place.phase, place.at);
        }
    }

    void stand(Location first) {
        for (std::vector<Location> landings{first}; !landings.empty();) {
            const Location place = landings.back();
            landings.pop_back();
            if (!stood_.emplace(place.phase, place.at).second) {
                continue;
            }
            if (!reach_.visited.entered(place.phase)) {
                reach_.visited.phases[place.phase] =
                    model::CellFlags(game_.phases[place.phase].size);
            }
            reach_.visited.phases[place.phase][place.at] = true;
            pending_.push_back(place);
            if (const runtime::Spot* spot = game_.phases[place.phase].spot_at(place.at)) {
                keys_ |= spot->keys;
                if (spot->stairs_to) {
                    landings.push_back(*spot->stairs_to);
                }
            }
            for (const ChangedCell& tile : painted_stack(game_, start_, place)) {
                follow_behaviour(tile, landings);
            }
        }
    }

    void follow_behaviour(const ChangedCell& tile, std::vector<Location>& landings) {
        const std::string_view name = behaviour(tile);
        if (name == "plate" || name == "switch") {
            open_gates_of(tile);
        }
        if (name != "teleporter" && name != "doorway") {
            return;
        }
        if (const auto to = link_of(tile, "to")) {
            landings.push_back(*to);
            return;
        }
        may_win_by_doorway_ |= name == "doorway" && runtime::in_levels(game_.rules());
        for (const ChangedCell& other : tiles_[name]) {
            if (std::abs(other.place.phase - tile.place.phase) == (name == "doorway" ? 1 : 0)) {
                landings.push_back(other.place);
            }
        }
    }

    using Places = std::set<std::pair<int, Cell>>;

    const runtime::Game& game_;
    runtime::State start_;
    std::map<std::string_view, std::vector<ChangedCell>> tiles_;
    StockReach reach_;
    runtime::KeySet keys_ = 0;
    Places stood_;
    Places opened_;
    /// Things that were in the way, and may open later.
    Places shut_;
    std::deque<Location> pending_;
    bool may_win_by_doorway_ = false;
};

} // namespace

std::optional<StockReach> stock_reach(const runtime::Game& game, int first_phase) {
    constexpr std::size_t max_cells = 1'000'000;
    std::size_t cells = 0;
    for (const runtime::Phase& phase : game.phases) {
        cells += phase.size.area();
    }
    const bool is_known = game.scripts && entry_of(game.rules()).has(Overlay::distance) &&
                          cells <= max_cells && has_only_the_usual(game);
    return is_known ? StockFlood(game).run(first_phase) : std::nullopt;
}

} // namespace phasewright::analysis
