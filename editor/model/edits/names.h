// Names for new phases, layers, zones and the like.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

using IsTaken = std::function<bool(const std::string&)>;

/// `name` if it is free, or else the next free one: "roof" gives "roof2", "fase09" gives "fase10".
std::string free_name(const std::string& name, const IsTaken& is_taken);
/// Refuses a name that cannot be part of a file's name. `kind` is "phase" or "layer".
Status check_file_name(std::string_view kind, const std::string& name);
/// "1 thing", "3 things".
std::string counted(std::size_t count, std::string_view noun);

} // namespace phasewright::model
