#include "editor/app/kept_picture.h"

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>

namespace phasewright::app {

namespace {

/// Repeats each command for each area that it reaches into, clipped to that area.
void confine(ImDrawList& list, const std::vector<ui::Rect>& areas) {
    ImVector<ImDrawCmd> confined;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        if (command.UserCallback != nullptr) {
            confined.push_back(command);
            continue;
        }
        for (const ui::Rect& area : areas) {
            if (const ui::Rect clip = area.clipped_to(ui::clip_of(command)); !clip.empty()) {
                confined.push_back(command);
                confined.back().ClipRect = {clip.min.x, clip.min.y, clip.max.x, clip.max.y};
            }
        }
    }
    list.CmdBuffer.swap(confined);
}

/// ImGui draws for OpenGL's rows, which count from the bottom.
void turn_upside_down(ImDrawList& list, float height) {
    for (ImDrawVert& vertex : list.VtxBuffer) {
        vertex.pos.y = height - vertex.pos.y;
    }
    for (ImDrawCmd& command : list.CmdBuffer) {
        const ui::Rect clip = ui::clip_of(command);
        command.ClipRect = {std::round(clip.min.x), height - std::round(clip.max.y),
                            std::round(clip.max.x), height - std::round(clip.min.y)};
    }
}

void clear_area(const ui::Rect& area, ImU32 colour) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    glClearColor(parts.x, parts.y, parts.z, 1);
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<int>(area.min.x), static_cast<int>(area.min.y),
              static_cast<int>(area.width()), static_cast<int>(area.height()));
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace

KeptPicture::KeptPicture() {
    glGenTextures(1, &texture_);
    glGenFramebuffers(1, &framebuffer_);
}

KeptPicture::~KeptPicture() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
}

void KeptPicture::draw(ImDrawData& frame, const std::vector<ui::Rect>& areas, ImU32 background) {
    if (areas.empty()) {
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    resize(static_cast<int>(frame.DisplaySize.x), static_cast<int>(frame.DisplaySize.y));
    for (const ui::Rect& area : areas) {
        clear_area(area, background);
    }
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        confine(*frame.CmdLists[i], areas);
        turn_upside_down(*frame.CmdLists[i], frame.DisplaySize.y);
    }
    ImGui_ImplOpenGL3_RenderDrawData(&frame);
}

void KeptPicture::copy_to_window() const {
    if (width_ == 0) {
        return;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width_, height_, 0, height_, width_, 0, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void KeptPicture::resize(int width, int height) {
    if (width == width_ && height == height_) {
        return;
    }
    width_ = width;
    height_ = height;
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
}

} // namespace phasewright::app
