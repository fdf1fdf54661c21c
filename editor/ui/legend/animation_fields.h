// The rows of a form in which the frames of a tile or a wave are picked and timed.
#pragma once

#include "editor/ui/legend/picture_picker.h"

namespace phasewright::ui {

using Frames = std::vector<model::Frame>;
using FramesSetter = std::function<void(const Frames&)>;

/// `picture` is the owner's, and `sprite` what the look has for it. `set` may be called on a later
/// frame, when a dialog closes.
void animation_fields(PicturePicker& pictures, const model::Picture& picture, const Frames& frames,
                      pipeline::SpriteId sprite, const FramesSetter& set);

} // namespace phasewright::ui
