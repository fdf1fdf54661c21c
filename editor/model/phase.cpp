#include "editor/model/phase.h"

namespace phasewright::model {

const Route* Phase::find_route(std::string_view route_name) const {
    const auto found = std::ranges::find(*routes, route_name, &Route::name);
    return found == routes->end() ? nullptr : &*found;
}

} // namespace phasewright::model
