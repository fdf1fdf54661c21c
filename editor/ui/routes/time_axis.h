// Where frames lie across the timeline.
#pragma once

#include "editor/ui/base/rect.h"

#include <cstdint>

namespace phasewright::ui {

struct TimeAxis {
    /// In pixels of the screen.
    float left = 0;
    float width = 1;
    /// The frames shown.
    double first = 0;
    double span = 1;

    float right() const { return left + width; }
    float frame_width() const { return static_cast<float>(width / span); }
    /// Frames far out of sight are drawn just out of sight.
    float x_of(std::int64_t frame) const {
        const double part = (static_cast<double>(frame) - first) / span;
        return std::round(left + width * static_cast<float>(std::clamp(part, -0.5, 1.5)));
    }
    double frame_at(float x) const { return first + (x - left) / frame_width(); }
};

} // namespace phasewright::ui
