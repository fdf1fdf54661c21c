// Where a part of the project was read from, so that a message about it can point there.
#pragma once

#include "formats/core/error.h"

namespace phasewright::model {

/// Not part of the document's value: any two are equal. Empty for what was made in the editor.
struct Origin {
    Place place;

    bool operator==(const Origin&) const { return true; }
};

} // namespace phasewright::model
