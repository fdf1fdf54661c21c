// Routes of control nodes, and the waves of sprites that travel them.
#pragma once

#include "editor/model/legend.h"

namespace phasewright::model {

// Counts and times are held as the file gave them, however wrong or large: the compiler names
// the fault, and the project stays editable.

struct Node {
    Point at;
    /// Timing of the leg that arrives here; `frames` beats `speed`, which beats the route's.
    std::optional<std::int64_t> frames;
    std::optional<double> speed;
    /// Frames spent here after arriving.
    std::int64_t wait = 0;
    bool curve = false;
    std::string event;
    Origin origin;

    bool operator==(const Node&) const = default;
};

enum class RouteEnd { remove, stay, loop, bounce };
constexpr auto words_of(RouteEnd) {
    return std::array{"remove", "stay", "loop", "bounce"};
}

struct Route {
    std::string name;
    RouteEnd end = RouteEnd::remove;
    /// Units a frame.
    double speed = 2;
    std::vector<Node> nodes;
    Origin origin;
    TiledDetails tiled;

    bool operator==(const Route&) const = default;
};

enum class Mirror { none, x, y };
constexpr auto words_of(Mirror) {
    return std::array{"none", "x", "y"};
}

struct Wave {
    std::string name;
    std::string route;
    /// Frame on which the first sprite appears.
    std::int64_t start = 0;
    std::int64_t count = 1;
    /// Frames between sprites.
    std::int64_t spacing = 10;
    /// Hit box, centred on the route; unset, one cell.
    std::optional<UnitSize> size;
    Mirror mirror = Mirror::none;
    /// Frames by which the mirrored row trails.
    std::int64_t mirror_delay = 0;
    Picture picture;
    /// Stands for the sprite where there is no picture, and in a terminal.
    std::string glyph;
    WaveRules rules;
    Fields fields;
    /// Shown in place of `picture`, which is then not empty either.
    std::vector<Frame> frames;
    Origin origin;

    bool operator==(const Wave&) const = default;
};

} // namespace phasewright::model
