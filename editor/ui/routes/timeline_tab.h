// The Timeline tab: the playhead's controls over the tracks and the chart, or over the table.
#pragma once

#include "editor/ui/routes/row_chart.h"
#include "editor/ui/routes/wave_tracks.h"

namespace phasewright::ui {

class TimelineTab {
public:
    explicit TimelineTab(const RouteContext& context);

private:
    void draw();
    void draw_controls();
    void draw_verdict() const;
    void draw_graph();
    void fit_axis(const Rect& area);
    void zoom_and_pan(const Rect& area);
    void draw_ruler(const Rect& area) const;
    void scrub_in(const char* id, const Rect& area) const;
    void draw_playhead(const Rect& area) const;

    const RouteContext& context_;
    WaveTracks tracks_{context_};
    RowChart chart_;
    TimeAxis axis_;
    /// Until the wheel zooms, the axis shows the whole of this phase's table.
    std::optional<int> zoomed_phase_;
    bool shows_table_ = false;
};

} // namespace phasewright::ui
