// Puts the play-test in the window: its buttons, the stage, the rewind bar and the trail.
#pragma once

#include "editor/ui/play/stage.h"

namespace phasewright::ui {

class PlayView : public session::Feature {
public:
    PlayView(Shell& shell, session::Play& play);

private:
    /// Brings the Timeline tab forward while a run is live.
    void update() override;
    void draw_buttons();
    void draw_over_canvas(const View& view);
    void draw_paused_run(const View& view);
    void draw_start_chooser(const View& view);

    Shell& shell_;
    session::Play& play_;
    Stage stage_{shell_, play_};
    /// The tab that was in front before the live run.
    std::optional<std::string> tab_before_;
    bool was_at_error_ = false;
};

} // namespace phasewright::ui
