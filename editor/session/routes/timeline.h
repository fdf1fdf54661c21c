// What the Timeline tab does besides drawing: retiming, picking rows, and the budget's fix.
#pragma once

#include "editor/session/routes/route_editor.h"
#include "formats/core/table.h"

namespace phasewright::session {

class Timeline : public Feature {
public:
    Timeline(Session& session, Playhead& playhead, RouteEditor& editor);

    // Each selects the wave. Values below the least that makes sense are raised to it.
    void set_start(int wave, std::int64_t frame);
    void set_mirror_delay(int wave, std::int64_t frames);
    /// Of the wave's route. A leg is named by the node at which it arrives.
    void set_leg_frames(int wave, int leg, std::int64_t frames);

    /// Puts the playhead on the row's frame, and selects its sprite and wave.
    void pick_row(const formats::Row& row);
    /// The slot of the row last picked, for as long as its wave stays selected.
    std::optional<int> picked_sprite() const;

    /// "64 comparisons a frame become 1"; empty when the table is.
    std::string saving() const;
    bool fixing() const { return fix_search_.running(); }

private:
    void opened() override { fix_search_.cancel(); }
    void start_fix();

    Playhead& playhead_;
    RouteEditor& editor_;
    std::optional<formats::Row> picked_;
    Job fix_search_;
};

} // namespace phasewright::session
