// The share of the input queue that one frame handles.
#pragma once

#include "editor/session/input.h"

#include <filesystem>
#include <imgui.h>
#include <optional>
#include <vector>

namespace phasewright::ui {

struct ButtonChange {
    /// As ImGui numbers them: left, right, middle.
    int button = 0;
    bool down = false;
    int clicks = 1;
};

struct KeyChange {
    session::Key key;
    bool down = false;
};

/// The pointer moved first; then at most one button or key changed.
struct FrameInput {
    /// Every place that the pointer passed through, so that a fast stroke keeps its shape.
    std::vector<ImVec2> path;
    ImVec2 wheel;
    std::optional<ButtonChange> button;
    std::optional<KeyChange> key;
    std::u32string typed;
    session::Modifiers modifiers;
    std::vector<std::filesystem::path> dropped;
};

} // namespace phasewright::ui
