// The part of Look that follows time.
#include "editor/pipeline/look/look_data.h"

namespace phasewright::pipeline {
namespace {

struct ShownFrame {
    SpriteId sprite = no_sprite;
    /// Frames of the game until the next takes its place.
    std::int64_t left = 0;
};

ShownFrame shown_frame(std::span<const SpriteFrame> frames, std::int64_t frame) {
    std::int64_t length = 0;
    for (const SpriteFrame& each : frames) {
        length += each.ticks;
    }
    std::int64_t rest = frame % std::max<std::int64_t>(1, length);
    for (const SpriteFrame& each : frames) {
        if (rest < each.ticks) {
            return {each.sprite, each.ticks - rest};
        }
        rest -= each.ticks;
    }
    return {};
}

} // namespace

const Animations& Look::animations() const {
    return data_->animations;
}

std::span<const SpriteFrame> Look::frames_of(SpriteId sprite) const {
    const auto found = data_->animations.find(sprite);
    return found == data_->animations.end() ? std::span<const SpriteFrame>() : found->second;
}

SpriteId Look::at_frame(SpriteId sprite, std::int64_t frame) const {
    const auto frames = frames_of(sprite);
    return frames.empty() ? sprite : shown_frame(frames, frame).sprite;
}

std::optional<std::int64_t> Look::next_change(std::int64_t frame) const {
    std::optional<std::int64_t> first;
    for (const auto& [sprite, frames] : data_->animations) {
        if (frames.size() > 1) {
            first = std::min(first.value_or(INT64_MAX), frame + shown_frame(frames, frame).left);
        }
    }
    return first;
}

} // namespace phasewright::pipeline
