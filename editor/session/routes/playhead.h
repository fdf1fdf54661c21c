// The frame of the current phase's table that the canvas shows, and the actions that move it.
#pragma once

#include "editor/session/session.h"

namespace phasewright::session {

class LiveTable;

class Playhead : public Feature {
public:
    explicit Playhead(Session& session);
    ~Playhead() override;

    /// From 0, to which it returns on going to another phase.
    int frame() const { return phase_ == session().phase_index() ? frame_ : 0; }
    /// Also pauses.
    void seek(std::int64_t frame);
    bool playing() const { return playing_; }
    /// At the game's frame rate, starting again when the timeline ends.
    void play();
    void pause() { playing_ = false; }

    /// The table that it runs through.
    LiveTable& table() const { return *table_; }

private:
    void update() override;
    void opened() override { seek(0); }
    void add_actions();

    std::unique_ptr<LiveTable> table_;
    int frame_ = 0;
    int phase_ = 0;
    bool playing_ = false;
    /// While playing: the time, in seconds, at which the present frame began.
    double frame_began_ = 0;
};

} // namespace phasewright::session
