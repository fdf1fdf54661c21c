// Shuffles in the same order with every standard library, unlike std::shuffle.
#pragma once

#include "formats/core/random.h"

#include <utility>
#include <vector>

namespace phasewright::model {

template <class T>
void shuffle(std::vector<T>& values, Random& random) {
    for (int last = static_cast<int>(values.size()) - 1; last > 0; --last) {
        std::swap(values[last], values[random.below(last + 1)]);
    }
}

} // namespace phasewright::model
