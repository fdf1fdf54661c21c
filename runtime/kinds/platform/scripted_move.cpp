#include "runtime/kinds/platform/scripted_move.h"
#include <utility>

namespace phasewright::runtime {
namespace {

bool is_among(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::count(cells, cell) > 0;
}

/// A cell with a `bump` is open until it has refused. So is whatever the body is inside.
class TrialWalls : public ChangedWalls {
public:
    TrialWalls(const Game& game, const State& state, const Hooks& hooks, CellRect inside)
        : ground_(game, state), state_(state), hooks_(hooks), inside_(inside) {}

    bool has(Cell cell, std::uint8_t bits) const override { return ground_.has(cell, bits); }
    bool is_wall(Cell cell) const override {
        return is_among(state_.script.refused, cell) ||
               (!is_entered(cell) && !hooks_.has(Hook::bump, cell) && !is_open_by_role(cell));
    }
    bool is_open_by_role(Cell cell) const { return ground_.may_enter(cell, state_.keys); }

    /// The first that has yet to be asked.
    std::optional<Cell> find_unasked(CellRect cells) const {
        for (std::size_t i = 0; i < cells.size.area(); ++i) {
            const Cell cell = cells.at + cells.size.cell_at(i);
            if (!is_entered(cell) && !is_among(state_.script.refused, cell) &&
                hooks_.has(Hook::bump, cell)) {
                return cell;
            }
        }
        return std::nullopt;
    }
    void let_in(Cell cell) { let_in_.push_back(cell); }

private:
    bool is_entered(Cell cell) const { return inside_.contains(cell) || is_among(let_in_, cell); }

    Ground ground_;
    const State& state_;
    const Hooks& hooks_;
    CellRect inside_;
    std::vector<Cell> let_in_;
};

Cell step_toward(CellRect from, Cell cell) {
    if (cell.y < from.at.y || cell.y >= from.bottom()) {
        return {0, cell.y < from.at.y ? -1 : 1};
    }
    return {cell.x < from.at.x ? -1 : 1, 0};
}

/// A slide sideways holds that direction until the next arrival, and one upward is a jump.
Input steer(const ScriptState& script, const Physics& physics, Body& body, Input input) {
    if (script.slide == Button::left || script.slide == Button::right) {
        return input.without(Button::left).without(Button::right).with(*script.slide);
    }
    if (script.slide == Button::up && !physics.is_rising(body)) {
        Physics::bounce(body);
    }
    return script.slide == Button::up ? input.with(Button::fire) : input;
}

/// The cell under a body that stands, or one outside the grid.
Cell floor_under(const Ground& ground, const Physics& physics, const Body& body) {
    const Cell below = physics.cell_of(body) + Cell{0, 1};
    const bool holds =
        body.pose == Body::standing && ground.has(below, Phase::solid | Phase::platform);
    return holds ? below : Cell{below.x, -1};
}

} // namespace

Body move_by_scripts(const Game& game, State& state, Hooks& hooks, const Body& before,
                     Input input) {
    const Phase& phase = game.phases[state.phase];
    const CellRect inside = Physics(game, phase, 0).cells_touched(before, before.y);
    TrialWalls walls(game, state, hooks, inside);
    const Physics physics(game, phase, state.keys, &walls);
    const std::vector<Cell> refused_before = std::exchange(state.script.refused, {});
    Body start = before;
    input = steer(state.script, physics, start, input);
    const std::optional<Button> slide = state.script.slide;
    Body body = start;
    physics.move(body, input);
    while (const auto cell = walls.find_unasked(physics.cells_touched(body, before.y))) {
        const std::optional<bool> answer =
            is_among(refused_before, *cell)
                ? false
                : hooks.run(Hook::bump, *cell, step_toward(inside, *cell));
        if (hooks.interrupted()) {
            return before;
        }
        if (answer.value_or(walls.is_open_by_role(*cell))) {
            walls.let_in(*cell);
        } else {
            state.script.refused.push_back(*cell);
        }
        body = start;
        physics.move(body, input);
    }
    const bool goes_on = slide == Button::up ? physics.is_rising(body)
                                             : body.x != before.x && physics.cell_of(body).x ==
                                                                         physics.cell_of(before).x;
    if (state.script.slide == slide && (!goes_on || slide == Button::down)) {
        state.script.slide.reset();
    }
    return body;
}

void arrive_by_scripts(const Game& game, State& state, Hooks& hooks, const Body& before,
                       const Body& body) {
    const Physics physics(game, game.phases[state.phase], 0);
    const Ground ground(game, state);
    const Cell old_floor = floor_under(ground, physics, before);
    const Cell new_floor = floor_under(ground, physics, body);
    const Cell to = physics.cell_of(body);
    const Cell step{to.x - physics.cell_of(before).x, 0};
    if (old_floor != new_floor) {
        hooks.run(Hook::leave, old_floor, step);
    }
    // A fast fall passes several cells in one frame.
    for (Cell from = physics.cell_of(before); from != to && !hooks.interrupted();) {
        const Cell next{to.x, from.y + std::clamp(to.y - from.y, -1, 1)};
        hooks.take_turns();
        hooks.arrive(from, next);
        from = next;
    }
    if (old_floor != new_floor) {
        hooks.run(Hook::enter, new_floor, step);
    }
}

} // namespace phasewright::runtime
