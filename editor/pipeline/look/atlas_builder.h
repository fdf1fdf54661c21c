// Gathers images, and packs them into one atlas.
#pragma once

#include "editor/pipeline/look/sprite.h"

#include <optional>
#include <unordered_map>

namespace phasewright::pipeline {

struct Atlas {
    formats::Image image;
    std::vector<Sprite> sprites;
    /// False if some sprites found no room, and show the placeholder instead.
    bool complete = true;
};

class AtlasBuilder {
public:
    AtlasBuilder();

    /// `sprite` says how the image is drawn. Equal images share their place in the atlas.
    SpriteId add(formats::Image image, Sprite sprite = {});
    SpriteId placeholder() const { return placeholder_; }
    Atlas pack() &&;

private:
    /// The index of the image, or nothing if there is no room for it.
    std::optional<std::size_t> keep(formats::Image image);

    std::vector<formats::Image> images_;
    std::unordered_multimap<std::size_t, std::size_t> images_by_hash_;
    /// Pixels that the images take, with their borders.
    std::int64_t area_ = 0;
    std::vector<Sprite> sprites_;
    /// For each sprite but the first, an index into `images_`.
    std::vector<std::size_t> image_of_;
    SpriteId placeholder_ = no_sprite;
    bool complete_ = true;
};

} // namespace phasewright::pipeline
