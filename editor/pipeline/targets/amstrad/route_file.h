// The records with which 8BP's router flies a phase's sprites by itself.
#pragma once

#include "editor/pipeline/targets/amstrad/flights.h"

namespace phasewright::pipeline::amstrad {

/// Drawn, moving and routed.
inline constexpr int routed_status = 137;

/// `steps, vy, vx`, or an escape and its two arguments.
using Record = std::array<int, 3>;

struct MachineRoute {
    std::string comment;
    /// Without the 0 that ends them.
    std::vector<Record> records;
};

struct SpriteStart {
    int route = 0;
    Vector at;
};

struct RouteFile {
    std::vector<MachineRoute> routes;
    /// By sprite. All start on frame 0.
    std::vector<SpriteStart> starts;

    std::int64_t bytes() const;
};

/// Sprites have the table's numbers, unless a warning says otherwise.
Result<RouteFile> route_file_of(const model::Phase& phase, const std::vector<Flight>& flights,
                                std::vector<Error>& warnings);

std::string assembly_of(const std::string& title, const RouteFile& file);

} // namespace phasewright::pipeline::amstrad
