// The rules of routes and tables written out plainly and slowly, with none of the compiler's code.
#pragma once

#include "editor/model/route.h"
#include "formats/core/table.h"

#include <cmath>
#include <map>

namespace phasewright::reference {

inline double apart(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// Barry and Goldman's pyramid, between the middle two of four points.
inline Point catmull_rom(std::array<Point, 4> points, double fraction) {
    std::array<double, 4> knots{};
    for (int i = 1; i < 4; ++i) {
        knots[i] = knots[i - 1] + std::sqrt(apart(points[i - 1], points[i]));
    }
    const double now = knots[1] + (knots[2] - knots[1]) * fraction;
    const auto blend = [&](Point a, Point b, int first, int last) {
        return a + (b - a) * ((now - knots[first]) / (knots[last] - knots[first]));
    };
    const Point middle = blend(points[1], points[2], 1, 2);
    return blend(blend(blend(points[0], points[1], 0, 1), middle, 0, 2),
                 blend(middle, blend(points[2], points[3], 2, 3), 1, 3), 1, 2);
}

/// The leg that arrives at a node, as a chain of short lines.
inline std::vector<Point> leg_points(const model::Route& route, int node) {
    const int count = static_cast<int>(route.nodes.size());
    const Point from = route.nodes[(node + count - 1) % count].at;
    const Point to = route.nodes[node].at;
    if (!route.nodes[node].curve || from == to) {
        return {from, to};
    }
    const auto neighbour = [&](int index, Point near, Point far) {
        const bool exists = route.end == model::RouteEnd::loop || (index >= 0 && index < count);
        const Point at = route.nodes[(index + 2 * count) % count].at;
        return exists && at != near ? at : near + (near - far);
    };
    const std::array four{neighbour(node - 2, from, to), from, to, neighbour(node + 1, to, from)};
    constexpr int pieces = 1000;
    std::vector<Point> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        points.push_back(catmull_rom(four, 1.0 * piece / pieces));
    }
    return points;
}

/// Where a sprite ought to be on one frame.
struct Moment {
    Point at;
    bool on_node = false;
    bool fires = false;
};

inline void add_leg(std::vector<Moment>& moments, const model::Route& route, int index) {
    const model::Node& node = route.nodes[index];
    const std::vector<Point> points = leg_points(route, index);
    std::vector<double> lengths{0};
    for (std::size_t i = 1; i < points.size(); ++i) {
        lengths.push_back(lengths.back() + apart(points[i - 1], points[i]));
    }
    const std::int64_t frames = node.frames.value_or(
        std::max(1L, std::lround(lengths.back() / node.speed.value_or(route.speed))));
    std::size_t piece = 1;
    for (int frame = 1; frame < frames; ++frame) {
        const double along = lengths.back() * frame / static_cast<double>(frames);
        while (lengths[piece] < along) {
            ++piece;
        }
        const double size = lengths[piece] - lengths[piece - 1];
        const double part = size > 0 ? (along - lengths[piece - 1]) / size : 0;
        moments.push_back({points[piece - 1] + (points[piece] - points[piece - 1]) * part});
    }
}

/// Every frame of the route, or of one lap.
inline std::vector<Moment> moments_of(const model::Route& route) {
    std::vector<Moment> moments;
    const auto visit = [&](const model::Node& node) {
        moments.push_back({node.at, true, !node.event.empty()});
        moments.insert(moments.end(), node.wait, {node.at, true});
    };
    const int count = static_cast<int>(route.nodes.size());
    visit(route.nodes[0]);
    for (int node = 1; node < count; ++node) {
        add_leg(moments, route, node);
        visit(route.nodes[node]);
    }
    if (route.end == model::RouteEnd::loop) {
        add_leg(moments, route, 0);
    }
    for (int node = count - 1; route.end == model::RouteEnd::bounce && node > 0; --node) {
        std::vector<Moment> leg;
        add_leg(leg, route, node);
        moments.insert(moments.end(), leg.rbegin(), leg.rend());
        if (node > 1) {
            visit(route.nodes[node - 1]);
        }
    }
    return moments;
}

inline std::optional<Moment> moment_at(const std::vector<Moment>& moments, model::RouteEnd end,
                                       std::int64_t age) {
    const std::int64_t count = std::ssize(moments);
    if (age < 0 || (age >= count && end == model::RouteEnd::remove)) {
        return std::nullopt;
    }
    if (age >= count && end == model::RouteEnd::stay) {
        return Moment{moments.back().at, true};
    }
    return moments[age % count];
}

inline bool fires(const formats::Row& row, std::int64_t frame) {
    return row.period == 0 ? frame == row.frame
                           : frame >= row.frame && (frame - row.frame) % row.period == 0;
}

/// Looks at every row on every frame.
struct Player {
    struct Sprite {
        int wave = 0;
        int spawn = 0;
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t vx = 0;
        std::int64_t vy = 0;
        int events = 0;
    };

    const formats::Table& table;
    int frame = -1;
    /// The live ones, by slot.
    std::map<int, Sprite> sprites;
    /// Rows that gave a place at which their sprite was not, or that took a live slot.
    int contradictions = 0;

    void advance() {
        ++frame;
        for (auto& [slot, sprite] : sprites) {
            sprite.x += sprite.vx;
            sprite.y += sprite.vy;
            sprite.events = 0;
        }
        for (const formats::Row& row : table.rows) {
            if (fires(row, frame)) {
                fire(row);
            }
        }
    }

    void fire(const formats::Row& row) {
        if (row.op == formats::Op::spawn) {
            contradictions += sprites.contains(row.sprite);
            sprites[row.sprite] = {row.wave, frame, row.x, row.y};
        }
        Sprite& sprite = sprites.at(row.sprite);
        contradictions += sprite.x != row.x || sprite.y != row.y;
        if (row.op == formats::Op::remove) {
            sprites.erase(row.sprite);
        } else if (row.op == formats::Op::event) {
            ++sprite.events;
        } else {
            sprite.vx = row.vx;
            sprite.vy = row.vy;
        }
    }
};

/// The most rows on any of the first frames.
inline int busiest_frame(const formats::Table& table, int frames) {
    std::vector<int> counts(frames);
    for (const formats::Row& row : table.rows) {
        for (int frame = row.frame; frame<frames; frame += row.period> 0 ? row.period : frames) {
            ++counts[frame];
        }
    }
    return *std::max_element(counts.begin(), counts.end());
}

} // namespace phasewright::reference
