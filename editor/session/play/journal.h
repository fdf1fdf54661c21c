// What happened in a run: where the player went, and the moments worth marking on a timeline.
#pragma once

#include "runtime/state.h"

namespace phasewright::session {

struct Moment {
    enum class Kind { entered, gained, hit, lost, won };

    Kind kind = Kind::entered;
    int frame = 0;
    /// By name, which outlasts a change of the phases' order.
    std::string phase;
    Point at;
};

class Journal {
public:
    /// Call it for each frame in turn, from 0.
    void note(const runtime::Game& game, const runtime::State& state);
    /// Forgets what came after the state's frame. The next `note` is for the frame after it.
    void cut_at(const runtime::Game& game, const runtime::State& state);

    const std::vector<Moment>& moments() const { return moments_; }
    /// The way through a phase up to a frame: one line of points, in units, for each visit.
    std::vector<std::vector<Point>> trail(std::string_view phase, int last_frame) const;
    std::size_t bytes() const {
        return moments_.capacity() * sizeof(Moment) + footprints_.capacity() * sizeof(Footprint);
    }

private:
    /// The player moves steadily from each to the next, unless that begins a visit.
    struct Footprint {
        int frame = 0;
        Point at;
    };
    /// What a moment is a change of.
    struct Standing {
        int phase = -1;
        int clock = 0;
        int lives = 0;
        int items = 0;
        runtime::KeySet keys = 0;
        int meals = 0;
    };

    static Standing standing_of(const runtime::Game& game, const runtime::State& state);
    void add_footprint(Footprint next);

    std::vector<Moment> moments_;
    std::vector<Footprint> footprints_;
    /// Footprints from this frame on are in the present visit.
    int visit_began_ = 0;
    Standing last_;
};

} // namespace phasewright::session
