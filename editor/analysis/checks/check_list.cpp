#include "editor/analysis/checks/finders.h"
#include "editor/analysis/run_checks.h"

namespace phasewright::analysis {

std::span<const Check> checks() {
    // Fixes are applied in this order, so those that others build on come first.
    static constexpr Check list[]{
        {"unknown-glyph", "A glyph that is not in the legend", find_unknown_glyph},
        {"missing-picture", "A picture that cannot be read", find_missing_picture},
        {"duplicate-id", "Two things with one id", find_duplicate_id},
        {"lost-entry", "An entry whose glyph is gone", find_lost_entry},
        {"broken-link", "A link field that names no thing", find_broken_link},
        {"phase-size", "A phase that breaks the size rule", find_phase_size},
        {"no-start", "No start", find_no_start},
        {"several-starts", "Several starts in a phase", find_several_starts},
        {"no-goal", "Nothing to win by", find_no_goal},
        {"thing-in-wall", "A thing inside a wall", find_thing_in_wall},
        {"unreached-floor", "A floor that nothing leads to", find_unreached_floor},
        {"stairs-to-nowhere", "Stairs that lead nowhere", find_stairs_to_nowhere},
        {"no-way-back", "Stairs to a floor with no way back", find_no_way_back},
        {"stairs-count", "A floor that breaks the stairs rule", find_stairs_count},
        {"border-gap", "A gap in the border", find_border_gap},
        {"door-without-key", "A door with no key", find_door_without_key},
        {"key-behind-door", "A key behind its own door", find_key_behind_door},
        {"out-of-reach", "A thing out of reach", find_out_of_reach},
        {"sealed-area", "A sealed-off area", find_sealed_area},
        {"table-fault", "A route or wave that does not compile", find_table_fault},
        {"over-budget", "A frame over budget", find_over_budget},
        {"unused-route", "A route that no wave travels", find_unused_route},
        {"route-through-wall", "A route through a wall", find_route_through_wall},
        {"start-hit", "A sprite that hits the start at once", find_start_hit},
        {"no-room", "A frame with no room for the ship", find_no_room},
        {"unplayable", "A game that the runtime refuses", find_unplayable},
        {"unknown-check", "A misspelt check in the project file", find_unknown_check},
    };
    return list;
}

} // namespace phasewright::analysis
