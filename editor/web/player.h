// Plays the game of a web page. The page gives it the time and the controls, and draws what it
// says.
#pragma once

#include "editor/session/play/gamepad.h"
#include "editor/session/play/held_buttons.h"
#include "editor/session/play/pace.h"
#include "editor/web/page_game.h"
#include "editor/web/progress.h"

namespace phasewright::web {

class Player {
public:
    /// It is paused on the first frame of the phase that was entered last.
    Player(session::SharedGame game, Progress progress);

    /// Whether it has been reached, or is one that play never leads to.
    bool is_open(int phase) const;
    /// A floor begins as it was when it was reached, with the keys and the score of that run.
    void start(int phase);
    /// Begins the level again, or the floor that the run began on, or after a win the game.
    void restart();
    void set_paused(bool paused);
    /// Takes the banner between two levels away.
    void go_on();

    /// `holder` names a key or a finger. Pausing and restarting are the page's.
    void press(const std::string& holder, session::Control control);
    void release(const std::string& holder) { buttons_.release(holder); }
    /// Plays the frames that are due. `now` is in seconds.
    void update(double now);

    const session::Run& run() const { return *run_; }
    bool waiting_for_key() const { return waiting_for_key_; }
    bool between_levels() const { return between_levels_; }
    /// Whether the end has been on the screen long enough for a key to lead on.
    bool settled() const { return now_ - last_played_ >= session::seconds_before_restart; }
    int record(int phase) const;
    const Progress& progress() const { return progress_; }
    /// Rises whenever the progress changes.
    int progress_revision() const { return progress_revision_; }

private:
    const std::string& name_of(int phase) const { return game_->phases[phase].name; }
    bool cannot_stand_still() const;
    void play_frame();
    void restart_clock();

    session::SharedGame game_;
    Progress progress_;
    int progress_revision_ = 0;
    /// For each phase, whether playing another can lead there.
    std::vector<bool> led_to_;
    std::optional<session::Run> run_;
    int began_on_ = 0;
    session::HeldButtons buttons_;
    session::Pace pace_;
    bool paused_ = true;
    bool waiting_for_key_ = false;
    bool between_levels_ = false;
    double now_ = 0;
    double last_played_ = 0;
};

} // namespace phasewright::web
