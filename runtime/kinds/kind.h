// All that the runtime knows of a kind of game. Each kind fills one of these in its own folder.
#pragma once

#include "runtime/scene.h"

#include <cstring>

namespace phasewright::runtime {

/// Bytes that are equal for two states if the same inputs lead to the same from both.
class StateKey {
public:
    void add(std::initializer_list<std::int64_t> numbers);
    void add(Cell cell) { add({cell.x, cell.y}); }
    void add(FinePoint point) { add({point.x, point.y}); }
    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

struct Kind {
    PlayStyle style;
    /// Whether a phase ends when its table does, and leads on to the next.
    bool timed = false;
    /// Whether `scroll` moves the view.
    bool scrolls = false;
    /// In a phase with no start. Otherwise play begins in the middle of the arena.
    bool starts_at_bottom = false;
    /// The things of this role leave the grid, and are actors.
    Role moving_role = Role::start;
    Progression usual_progress = Progression::floors;

    /// Names the key of a setting that makes no sense.
    Status (*check_rules)(const PlayRules&) = nullptr;
    /// Works out what the kind needs of a phase, when the game is made.
    void (*prepare)(const Game&, Phase&) = nullptr;

    /// Places the player in a state whose phase and table are set. What it leaves alone has
    /// carried over from the phase before.
    void (*begin)(const Game&, State&, Cell start);
    void (*step)(const Game&, State&, Input);

    /// Null in a kind that runs no scripts. The cell may lie outside the grid.
    Cell (*player_cell)(const Game&, const State&) = nullptr;
    /// Puts the player on another cell of the same phase.
    void (*place_player)(const Game&, State&, Cell) = nullptr;

    FinePoint (*player_centre)(const Game&, const State&);
    Box (*player_box)(const Game&, FinePoint centre);
    /// Where `begin` puts the player's centre.
    FinePoint (*entry_point)(const Game&, const Phase&, Cell) =
        [](const Game& game, const Phase&, Cell cell) { return centre_of(game.tile_size(), cell); };
    /// Unset, the camera is on the player.
    FinePoint (*camera_centre)(const Game&, const State&) = nullptr;
    /// Changes the list of the sprites, the movers and, last, the player.
    void (*add_actors)(const Game&, const State&, std::vector<Actor>&) = nullptr;
    std::vector<Counter> (*hud)(const Game&, const State&);

    /// Adds the kind's own part of the state, less what has no effect on the rest of the run.
    void (*add_to_key)(const State&, StateKey&);
    /// Moves that part into a state that has just begun in an edited form of the game.
    void (*carry_over)(const Game& from, const State& state, const Game& to, State& carried);
};

const Kind& kind_of(const PlayRules& rules);

inline bool in_levels(const PlayRules& rules) {
    return rules.progress.value_or(kind_of(rules).usual_progress) == Progression::levels;
}

inline Status check_rules(const PlayRules& rules) {
    return kind_of(rules).check_rules != nullptr ? kind_of(rules).check_rules(rules) : Status();
}

/// A kind keeps a struct of its own in State::kind_data.
template <class Data>
Data kind_data(const State& state) {
    static_assert(std::has_unique_object_representations_v<Data> &&
                  sizeof(Data) <= sizeof state.kind_data);
    Data data;
    std::memcpy(static_cast<void*>(&data), state.kind_data.data(), sizeof data);
    return data;
}

template <class Data>
void set_kind_data(State& state, const Data& data) {
    std::memcpy(state.kind_data.data(), &data, sizeof data);
}

/// All but the frame, the clock and the score.
StateKey key_of(const Game& game, const State& state);
/// About the memory that a copy takes.
std::size_t bytes_of(const State& state);

/// Moves a moment of a run into an edited form of its game. The player stays where they are and
/// keeps what they took, and the sprites go to where the new table has them on the same frame.
/// Phases and waves are matched by name.
State carry_over(const State& state, const Game& from, const Game& to);

/// A tile's picture on a cell's area. With no such tile, a host draws a shape.
Actor actor_on(const Game& game, Actor::Part part, std::optional<formats::TileIndex> tile,
               FinePoint centre);
std::optional<formats::TileIndex> tile_named(const Game& game, std::string_view name);
std::optional<formats::TileIndex> tile_with(const Game& game, Role role);

} // namespace phasewright::runtime
