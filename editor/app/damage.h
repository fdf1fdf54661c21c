// Finds the parts of the window that a frame changes, so that the rest need not be drawn again.
#pragma once

#include "editor/ui/base/rect.h"

#include <cstdint>
#include <vector>

namespace phasewright::app {

/// Cuts the window into square patches, and keeps a hash of all that was drawn in each.
class Damage {
public:
    /// The areas in which `frame` may differ from the one given before it. No two overlap.
    std::vector<ui::Rect> areas_changed_by(const ImDrawData& frame);

private:
    ImVec2 window_;
    /// By patch, in reading order.
    std::vector<std::uint64_t> hashes_;
};

} // namespace phasewright::app
