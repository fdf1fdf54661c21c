// What tiles mean and how a game is played: the vocabulary that projects and exports share.
#pragma once

#include "formats/core/geometry.h"
#include "formats/core/words.h"

#include <cstdint>

namespace phasewright {

/// From `start` on, a role makes its tile a thing.
enum class Role : std::uint8_t {
    floor,
    solid,
    hazard,
    start,
    exit,
    stairs_down,
    stairs_up,
    item,
    key,
    door,
    marker
};
constexpr auto words_of(Role) {
    return std::array{"floor",     "solid", "hazard", "start", "exit",  "stairs_down",
                      "stairs_up", "item",  "key",    "door",  "marker"};
}
constexpr bool is_thing(Role role) {
    return role >= Role::start;
}
constexpr bool is_stairs(Role role) {
    return role == Role::stairs_down || role == Role::stairs_up;
}

enum class Mode : std::uint8_t { explore, snake, shooter };
constexpr auto words_of(Mode) {
    return std::array{"explore", "snake", "shooter"};
}

enum class Goal : std::uint8_t { exit, collect, collect_then_exit, survive };
constexpr auto words_of(Goal) {
    return std::array{"exit", "collect", "collect-then-exit", "survive"};
}

/// The `[play]` table of a project.
struct PlayRules {
    Mode mode = Mode::explore;
    Goal goal = Goal::exit;
    int frame_rate = 60;
    /// Frames to walk one cell.
    int step_frames = 8;
    /// Cells on screen; 0x0 shows the whole phase.
    CellSize view;
    /// How long the goal `survive` lasts when the table repeats.
    int survive_seconds = 30;
    /// Shooter only: lives, and units a frame for the ship, its shots and the enemies' shots.
    int lives = 3;
    int ship_speed = 3;
    int shot_speed = 8;
    int enemy_shot_speed = 3;

    bool operator==(const PlayRules&) const = default;
};

} // namespace phasewright
