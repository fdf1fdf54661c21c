// The fields that several things have in common, so that they can be edited at once.
#pragma once

#include "editor/model/project.h"

namespace phasewright::session {

struct SharedField {
    model::FieldSpec spec;
    /// That of the first thing.
    model::FieldValue value;
    /// Whether the things disagree.
    bool mixed = false;
    /// Whether any has a value of its own rather than its tile's default.
    bool set = false;
};

/// Those that all have under one name and type: the declared ones in order, then any others.
std::vector<SharedField> shared_fields(const model::Legend& legend,
                                       std::span<const model::ThingEntry> things);
/// What a field that no tile declares is taken to be.
model::FieldSpec spec_for_value(const std::string& name, const model::FieldValue& value);

} // namespace phasewright::session
