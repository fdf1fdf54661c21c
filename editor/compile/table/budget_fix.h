// Finds the smallest change of timing that brings a phase's table within its budget.
#pragma once

#include "editor/model/project.h"

namespace phasewright::compile {

/// One number of a wave or a route, changed.
struct Retiming {
    enum class Key { spacing, mirror_delay, start, frames, wait };

    Key key = Key::spacing;
    /// Index of the wave or, for `frames` and `wait`, of the route.
    int index = 0;
    /// The node at which the leg arrives, or the sprites wait.
    int node = 0;
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// Keeps every node's place and every sprite.
struct BudgetFix {
    /// Empty when the table is within its budget already.
    std::vector<Retiming> changes;
    /// "Change the spacing of wave 'left' from 10 to 11".
    std::string summary;
    /// The same once it is done: "Changed the spacing of wave 'left' from 10 to 11".
    std::string report;

    /// `phase` has the routes and waves for which the fix was found.
    void apply(model::Phase& phase) const;
};

/// The fix has been compiled and found within the budget. Where there is none, the error says why.
/// A hard case searches for about a second, so call this on demand and not on every edit.
Result<BudgetFix> find_budget_fix(const model::Project& project, const model::Phase& phase);

} // namespace phasewright::compile
