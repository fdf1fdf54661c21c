// The timeline's tracks: a bar for each wave, and a mark for each node that its leader meets.
#pragma once

#include "editor/compile/table/summary.h"
#include "editor/ui/routes/route_context.h"
#include "editor/ui/routes/time_axis.h"

namespace phasewright::ui {

class WaveTracks {
public:
    explicit WaveTracks(const RouteContext& context) : context_(context) {}

    /// Fills the current window, with the waves' names to the left of the axis.
    void draw(const TimeAxis& axis);

private:
    struct Track {
        int index = 0;
        const model::Wave& wave;
        const compile::Motion& motion;
        ImU32 colour = 0;
        Rect area;
    };

    void draw_name(int wave, const Rect& area, bool sound) const;
    void draw_row(const Track& track, const Rect& lane, bool mirrored);
    void draw_marks(const Track& track);
    /// An area that drags a number of frames. Returns the number while that changes it.
    std::optional<std::int64_t> handle(int wave, const Rect& area, std::int64_t frames,
                                       const std::string& tip);

    const RouteContext& context_;
    TimeAxis axis_;
    /// The number being dragged, as it was at the press.
    std::int64_t grabbed_ = 0;
};

} // namespace phasewright::ui
