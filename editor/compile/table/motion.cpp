#include "editor/compile/table/motion.h"

#include <cmath>

namespace phasewright::compile {

Point to_units(TablePoint point, int fraction_bits) {
    const double unit = std::ldexp(1.0, -fraction_bits);
    return {static_cast<double>(point.x) * unit, static_cast<double>(point.y) * unit};
}

std::optional<TablePoint> Motion::position(std::int64_t age) const {
    if (age < 0 || (end == model::RouteEnd::remove && age > frames)) {
        return std::nullopt;
    }
    const std::int64_t frame = repeats() ? age % frames : std::min(age, frames);
    const Run& run = run_at(frame);
    return run.from + run.velocity * (frame - run.frame);
}

const Run& Motion::run_at(std::int64_t frame) const {
    const auto starts_later = [](std::int64_t now, const Run& run) { return now < run.frame; };
    return *std::prev(std::upper_bound(runs.begin(), runs.end(), frame, starts_later));
}

} // namespace phasewright::compile
