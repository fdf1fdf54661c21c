// Ids of things, and the "phase/id" links that stairs and fields hold.
#pragma once

#include "editor/model/edits/things.h"

namespace phasewright::model {

/// Gives a thing an id that is unique in its phase, and points its links at the new one. An id
/// that a link needs cannot be made empty.
Status rename_thing(Project& project, int phase, ThingKey thing, const std::string& id);
/// "phase/id" for a thing, which gets an id made from its tile's name if it has none.
Result<std::string> link_to(Project& project, int phase, ThingKey thing);
/// Makes stairs lead to a thing.
Status link_stairs(Project& project, int phase, ThingKey stairs, int target_phase, ThingKey target);

/// A link taken apart. A bare "id" has no phase, and means the phase that holds the link.
struct Link {
    std::string phase;
    std::string id;

    bool operator==(const Link&) const = default;
};
/// Points every link to one thing at another. Both name their phase.
void redirect_links(Project& project, const Link& from, const Link& to);
/// Passes each link of one phase to `change`. The phase is copied only if a link changes.
void change_links(Project& project, int phase, const std::function<void(Link&)>& change);
/// The same for one thing.
void change_links(const Legend& legend, ThingEntry& thing,
                  const std::function<void(Link&)>& change);
/// The same for the links that tiles give as defaults of their fields.
void change_default_links(Project& project, const std::function<void(Link&)>& change);

} // namespace phasewright::model
