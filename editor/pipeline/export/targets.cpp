#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

std::span<const Target> targets() {
    static const std::vector<Target> all{};
    return all;
}

const Target* find_target(std::string_view name) {
    const auto all = targets();
    const auto found = std::ranges::find(all, name, &Target::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace phasewright::pipeline
