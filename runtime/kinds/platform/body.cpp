#include "runtime/kinds/platform/body.h"

#include "runtime/modes/explore_rules.h"

#include <algorithm>

namespace phasewright::runtime {
namespace {

constexpr int cell_height = Body::cell_height;
constexpr int body_height = cell_height * 7 / 8;
/// A jump that misses a ledge by no more than this is lifted onto it.
constexpr int ledge_help = cell_height / 4;
/// A jump goes this much above `jump_height`. With `ledge_help` it is less than a cell.
constexpr int spare_height = cell_height * 3 / 8;
/// A press counts for so many frames, so that one just before landing is not lost.
constexpr int press_frames = 6;
constexpr int max_grace_frames = 5;

int floor_divide(int number, int divisor) {
    return number >= 0 ? number / divisor : (number - divisor + 1) / divisor;
}

/// Of `whole`, the part that `time` of `frames` gives under a steady pull.
int squared_share(std::int64_t whole, std::int64_t time, std::int64_t frames) {
    return static_cast<int>(whole * time * time / (frames * frames));
}

} // namespace

Physics::Physics(const Game& game, const Phase& phase, KeySet keys, const ChangedWalls* walls)
    : phase_(&phase), walls_(walls), keys_(keys), tile_(game.tile_size()),
      steps_per_cell_(game.rules().step_frames), slack_(steps_per_cell_ / 8),
      grace_frames_(std::min(max_grace_frames, steps_per_cell_ / 2)),
      apex_(game.rules().jump_height * cell_height + spare_height) {
    // From the last place that the ground holds to the first on the far side, a gap that is one
    // cell too wide takes one frame more than the grace and the flight together.
    const int overhang = steps_per_cell_ - 1 - slack_;
    const int too_far = (game.rules().jump_length + 2) * steps_per_cell_ - 2 * overhang;
    const int flight = too_far - 1 - grace_frames_;
    fall_frames_ = flight / 2;
    rise_frames_ = flight - fall_frames_;
}

Body Physics::body_on(Cell cell) const {
    Body body{cell.x * steps_per_cell_, (cell.y + 1) * cell_height};
    body.pose = has_floor(body) ? Body::standing : Body::jumping;
    body.time = body.pose == Body::standing ? 0 : rise_frames_;
    return body;
}

Cell Physics::cell_of(const Body& body) const {
    return {(2 * body.x + steps_per_cell_) / (2 * steps_per_cell_),
            floor_divide(body.y - cell_height / 2, cell_height)};
}

FinePoint Physics::centre_of(const Body& body) const {
    const FinePoint reach = reach_of(tile_);
    return {reach.x + 2 * reach.x * body.x / steps_per_cell_,
            2 * reach.y * body.y / cell_height - reach.y};
}

CellRect Physics::cells_touched(const Body& body, int from_y) const {
    const int left = floor_divide(body.x + slack_, steps_per_cell_);
    const int right = floor_divide(body.x - slack_ - 1, steps_per_cell_) + 1;
    const int top = floor_divide(std::min(from_y, body.y) - body_height, cell_height);
    const int bottom = floor_divide(std::max(from_y, body.y) - 1, cell_height);
    return {{left, top}, {right - left + 1, bottom - top + 1}};
}

bool Physics::is_out(const Body& body) const {
    return body.y - body_height >= phase_->size.height * cell_height;
}

inline bool Physics::is_wall(Cell cell) const {
    if (cell.x < 0 || cell.x >= phase_->size.width) {
        return true;
    }
    return phase_->size.contains(cell) &&
           (walls_ != nullptr ? walls_->is_wall(cell) : !may_enter(*phase_, cell, keys_));
}

bool Physics::is_in_wall(const Body& body) const {
    const CellRect cells = cells_touched(body, body.y);
    const Cell last{cells.right() - 1, cells.bottom() - 1};
    return is_wall(cells.at) || is_wall(last) || is_wall({cells.at.x, last.y}) ||
           is_wall({last.x, cells.at.y});
}

bool Physics::has_floor(const Body& body) const {
    if (body.y % cell_height != 0) {
        return false;
    }
    const auto holds = [&](int column) {
        const Cell cell{column, body.y / cell_height};
        const bool is_ladder_top =
            has(cell, Phase::ladder) && !has(cell - Cell{0, 1}, Phase::ladder);
        return is_wall(cell) || has(cell, Phase::platform) || is_ladder_top;
    };
    const CellRect cells = cells_touched(body, body.y);
    return holds(cells.at.x) || holds(cells.right() - 1);
}

bool Physics::is_on_ladder(const Body& body) const {
    const CellRect cells = cells_touched(body, body.y);
    const int column = cell_of(body).x;
    return has({column, cells.at.y}, Phase::ladder) ||
           has({column, cells.bottom() - 1}, Phase::ladder);
}

bool Physics::is_near_ladder(const Body& body) const {
    return is_on_ladder(body) || is_on_ladder({body.x, body.y + 1});
}

bool Physics::can_jump(const Body& body) const {
    return body.pose == Body::standing || body.pose == Body::climbing ||
           (body.pose == Body::dropping && body.time <= rise_frames_ + grace_frames_);
}

bool Physics::heeds_jump(const Body& body) const {
    return can_jump(body) || is_rising(body);
}

int Physics::rise_left(const Body& body) const {
    if (can_jump(body)) {
        return apex_;
    }
    return is_rising(body) ? apex_ - height_at(body.time) : 0;
}

/// Above the take-off. At the end of the fall the body is just too low for `ledge_help`.
int Physics::height_at(int time) const {
    if (time <= rise_frames_) {
        return apex_ - squared_share(apex_, rise_frames_ - time, rise_frames_);
    }
    return apex_ - squared_share(apex_ + ledge_help + 1, time - rise_frames_, fall_frames_);
}

void Physics::bounce(Body& body) {
    body.pose = Body::jumping;
    body.time = 0;
}

void Physics::take_ladder(Body& body, Input input) const {
    const bool up = input.holds(Button::up) && is_on_ladder(body);
    const bool down = input.holds(Button::down) && is_on_ladder({body.x, body.y + 1});
    if ((up || down) && !is_rising(body)) {
        body.pose = Body::climbing;
        body.time = 0;
    }
}

void Physics::take_jump(Body& body, Input input) const {
    const bool held =
        input.holds(Button::fire) || (input.holds(Button::up) && body.pose != Body::climbing);
    body.jump_wanted =
        held && body.jump_held == 0 ? press_frames : std::max(0, body.jump_wanted - 1);
    body.jump_held = held ? 1 : 0;
    if (body.jump_wanted > 0 && can_jump(body)) {
        body.jump_wanted = 0;
        bounce(body);
    } else if (!held && is_rising(body) && body.time > 0) {
        body.time = std::max(body.time, rise_frames_ - rise_frames_ / 4);
    }
}

void Physics::run(Body& body, int direction) const {
    Body next = body;
    next.x += direction;
    if (is_in_wall(next) && (body.pose == Body::jumping || body.pose == Body::climbing)) {
        const int ledge = floor_divide(body.y, cell_height) * cell_height;
        next.y = body.y - ledge <= ledge_help ? ledge : body.y;
    }
    if (!is_in_wall(next)) {
        body = next;
    }
}

/// Moves a body that only the corner of a wall stops into its own column.
bool Physics::slip_past_corner(Body& body) const {
    const int centre = cell_of(body).x * steps_per_cell_;
    Body moved = body;
    moved.x = std::clamp(body.x, centre - slack_, centre + slack_);
    const bool fits =
        std::abs(body.x - centre) * 8 <= steps_per_cell_ * 3 || body.pose == Body::climbing;
    if (!fits || is_in_wall(moved)) {
        return false;
    }
    body = moved;
    return true;
}

/// Says whether nothing stopped it.
bool Physics::rise(Body& body, int steps) const {
    while (steps > 0) {
        // The head meets a new row only after this many steps.
        const int head = body.y - body_height;
        const int room = head - floor_divide(head, cell_height) * cell_height;
        Body next = body;
        next.y -= std::min(steps, std::max(room, 1));
        if (room == 0 && is_in_wall(next) && !slip_past_corner(next)) {
            return false;
        }
        steps -= body.y - next.y;
        body = next;
    }
    return true;
}

void Physics::sink(Body& body, int steps) const {
    while (steps > 0) {
        Body below = body;
        ++below.y;
        if (body.pose == Body::climbing && is_on_ladder(below) &&
            (!is_in_wall(below) || slip_past_corner(below))) {
            body = below;
            --steps;
        } else if (has_floor(body)) {
            break;
        } else {
            const int fall =
                std::min(steps, (floor_divide(body.y, cell_height) + 1) * cell_height - body.y);
            body.y += fall;
            steps -= fall;
        }
    }
}

void Physics::fly(Body& body) const {
    const int last = rise_frames_ + fall_frames_;
    const int time = std::min(body.time + 1, last);
    const int steps = height_at(time) - height_at(time - 1);
    if (is_rising(body)) {
        body.time = rise(body, steps) ? time : rise_frames_;
        return;
    }
    // A body that has run off an edge is below it at once, and cannot run over a gap.
    sink(body, std::max(-steps, body.pose == Body::dropping && body.time == rise_frames_ ? 1 : 0));
    body.time = time;
    if (has_floor(body)) {
        body.pose = Body::standing;
        body.time = 0;
    }
}

void Physics::move(Body& body, Input input) const {
    const auto axis = [&](Button less, Button more) {
        return (input.holds(more) ? 1 : 0) - (input.holds(less) ? 1 : 0);
    };
    take_ladder(body, input);
    take_jump(body, input);
    if (const int direction = axis(Button::left, Button::right); direction != 0) {
        run(body, direction);
    }
    if (body.pose == Body::climbing) {
        const int steps = std::max(1, cell_height / steps_per_cell_);
        const int direction = axis(Button::up, Button::down);
        for (int step = 0; step < steps && direction < 0 && is_on_ladder(body); ++step) {
            rise(body, 1);
        }
        sink(body, direction > 0 ? steps : 0);
        if (is_on_ladder(body) && (direction != 0 || !has_floor(body))) {
            return;
        }
        // Up is still held at the top of a ladder, and must not become a jump.
        body.jump_held |= direction < 0 ? 1 : 0;
        body.pose = Body::standing;
    }
    if (body.pose == Body::standing && !has_floor(body)) {
        body.pose = Body::dropping;
        body.time = rise_frames_;
    }
    if (body.pose != Body::standing) {
        fly(body);
    }
}

Box body_box(const Game& game, FinePoint centre) {
    const FinePoint reach = reach_of(game.tile_size());
    return {centre.x - reach.x * 3 / 4, centre.y - reach.y * 3 / 4, centre.x + reach.x * 3 / 4,
            centre.y + reach.y};
}

} // namespace phasewright::runtime
