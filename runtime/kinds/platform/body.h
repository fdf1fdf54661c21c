// How the player of a platform game moves among the cells, apart from sprites and things.
#pragma once

#include "runtime/state.h"

namespace phasewright::runtime {

/// All whole numbers, so that two bodies can be equal and a search can end.
struct Body {
    /// Steps of a height of one cell.
    static constexpr int cell_height = 32;

    enum Pose : std::int32_t { standing, climbing, jumping, dropping };

    /// Of its centre. The centre of column N is at N * step_frames, so running adds 1 a frame.
    std::int32_t x = 0;
    /// Of its feet. The top of row N is at N * cell_height.
    std::int32_t y = 0;
    /// `dropping` is a fall that no jump began.
    Pose pose = standing;
    /// In the air: the frame of the jump's curve.
    std::int32_t time = 0;
    /// Whether jump was held on the last frame, and for how many more a press still counts.
    std::int32_t jump_held = 0;
    std::int32_t jump_wanted = 0;
};

/// The cells that a Physics moves among, in place of those that are painted.
class ChangedWalls {
public:
    virtual ~ChangedWalls() = default;

    /// As Phase::has.
    virtual bool has(Cell cell, std::uint8_t bits) const = 0;
    /// The cell lies inside the grid.
    virtual bool is_wall(Cell cell) const = 0;
};

/// The constants follow from `jump_height`, `jump_length` and `step_frames`, so that a ledge or a
/// gap of that size can be passed, and one a cell larger cannot.
class Physics {
public:
    /// Doors are walls unless `keys` opens them.
    Physics(const Game& game, const Phase& phase, KeySet keys, const ChangedWalls* walls = nullptr);

    Body body_on(Cell cell) const;
    /// One frame.
    void move(Body& body, Input input) const;
    /// Begins a jump with no ground, as from a sprite.
    static void bounce(Body& body);

    /// Whether holding jump makes a difference on this frame.
    bool heeds_jump(const Body& body) const;
    /// How much higher the jump that it is in, or could begin now, would take it.
    int rise_left(const Body& body) const;
    bool is_rising(const Body& body) const {
        return body.pose == Body::jumping && body.time < rise_frames_;
    }
    /// Whether up or down makes a difference, other than as a jump.
    bool is_near_ladder(const Body& body) const;
    bool is_in_wall(const Body& body) const;
    /// Whether it has fallen out of the bottom.
    bool is_out(const Body& body) const;

    /// The cell that holds its centre.
    Cell cell_of(const Body& body) const;
    FinePoint centre_of(const Body& body) const;
    /// Those that it has touched since its feet were at `from_y`, inside the grid or not.
    CellRect cells_touched(const Body& body, int from_y) const;

private:
    bool has(Cell cell, std::uint8_t bits) const {
        return walls_ != nullptr ? walls_->has(cell, bits) : phase_->has(cell, bits);
    }
    bool is_wall(Cell cell) const;
    bool has_floor(const Body& body) const;
    bool is_on_ladder(const Body& body) const;
    bool can_jump(const Body& body) const;
    int height_at(int time) const;

    void take_ladder(Body& body, Input input) const;
    void take_jump(Body& body, Input input) const;
    void run(Body& body, int direction) const;
    bool slip_past_corner(Body& body) const;
    bool rise(Body& body, int steps) const;
    void sink(Body& body, int steps) const;
    void fly(Body& body) const;

    const Phase* phase_;
    const ChangedWalls* walls_;
    KeySet keys_;
    UnitSize tile_;
    int steps_per_cell_;
    /// How far from a column's centre the body can be and touch no other column.
    int slack_;
    /// For so many frames after running off an edge, a jump still works.
    int grace_frames_;
    int apex_;
    int rise_frames_;
    int fall_frames_;
};

/// Three quarters of a cell wide and seven eighths high, at the foot of a cell around `centre`.
Box body_box(const Game& game, FinePoint centre);
Body body_of(const State& state);

} // namespace phasewright::runtime
