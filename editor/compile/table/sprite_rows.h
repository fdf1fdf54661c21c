// The rows of one sprite, from which those of a whole wave are copied.
#pragma once

#include "editor/compile/table/motion.h"
#include "formats/core/table.h"

#include <map>

namespace phasewright::compile {

/// Numbers the names of events in the order in which they are met.
class EventNames {
public:
    int index_of(const std::string& name);
    const std::vector<std::string>& names() const { return names_; }

private:
    std::map<std::string, int> indices_;
    std::vector<std::string> names_;
};

/// For a sprite that spawns on frame 0, with `sprite` and `wave` left at 0. Events come last.
std::vector<formats::Row> sprite_rows(const model::Route& route, const Motion& motion,
                                      EventNames& events);

} // namespace phasewright::compile
