// Dear ImGui's context, and the drawing of its frames with OpenGL.
#pragma once

#include "editor/session/host.h"
#include "editor/ui/shell/frame_input.h"

namespace phasewright::app {

/// Building a frame is cheap and drawing it is not, least of all with no graphics card. So frames
/// are built freely, and only one that would look different is drawn.
class Renderer {
public:
    explicit Renderer(session::Host host);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void set_scale(float scale);
    void begin_frame(const ui::FrameInput& input, ImVec2 size, double now);
    /// Returns whether the frame looks different from the one built before it.
    bool end_frame();
    /// Whether the last frame built looks different from the last one drawn.
    bool stale() const { return built_ != drawn_; }
    void draw();

private:
    session::Host host_;
    float scale_ = 0;
    double last_time_ = 0;
    std::size_t built_ = 0;
    std::size_t drawn_ = 0;
};

} // namespace phasewright::app
