// The window's picture, kept between frames: OpenGL leaves the window's own buffer undefined once
// it has been shown.
#pragma once

#include "editor/ui/base/rect.h"

#include <vector>

namespace phasewright::app {

/// It is stored as windows are, top row first and blue first, so that showing it is a plain copy
/// where there is no graphics card.
class KeptPicture {
public:
    KeptPicture();
    KeptPicture(const KeptPicture&) = delete;
    KeptPicture& operator=(const KeptPicture&) = delete;
    ~KeptPicture();

    /// Draws these areas of the frame, which must not overlap, and uses the frame up. A frame of a
    /// new size needs all of it drawn.
    void draw(ImDrawData& frame, const std::vector<ui::Rect>& areas, ImU32 background);
    void copy_to_window() const;

private:
    void resize(int width, int height);

    unsigned texture_ = 0;
    unsigned framebuffer_ = 0;
    int width_ = 0;
    int height_ = 0;
};

} // namespace phasewright::app
