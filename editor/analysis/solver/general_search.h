// Tries every input on every frame, through the runtime's own `step`. It knows nothing of any kind
// of game, so it is slow, and it is the reference that the fast solvers are tested against.
#pragma once

#include "editor/analysis/solver/solver.h"
#include "runtime/scene.h"
#include "runtime/step.h"

namespace phasewright::analysis {

struct FoundInputs {
    Ending ending = Ending::exhausted;
    /// For `won`: one for each frame of a fastest win.
    std::vector<Input> inputs;
};

/// All that can differ in what they do. The first holds nothing.
std::vector<Input> inputs_to_try(const runtime::PlayStyle& style);

/// A run that loses a life is not followed further.
FoundInputs search_all_inputs(const runtime::Game& game, const runtime::Start& start,
                              const Allowance& allowance);

} // namespace phasewright::analysis
