// The roles that stand on each cell of a phase, over all of its layers and entries.
#pragma once

#include "editor/model/cell_map.h"
#include "editor/model/project.h"

namespace phasewright::model {

/// A set of roles. `floor` is the absence of any other, so it is never a member.
class Roles {
public:
    constexpr Roles() = default;
    constexpr Roles(std::initializer_list<Role> roles) {
        for (const Role role : roles) {
            bits_ |= role == Role::floor ? 0U : 1U << static_cast<unsigned>(role);
        }
    }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(Role role) const { return has_any({role}); }
    constexpr bool has_any(Roles other) const { return (bits_ & other.bits_) != 0; }
    constexpr void add(Roles other) { bits_ |= other.bits_; }

    bool operator==(const Roles&) const = default;

private:
    std::uint16_t bits_ = 0;
};

using RoleMap = CellMap<Roles>;

RoleMap role_map(const Project& project, const Phase& phase);

/// Marks the cells that have none of these roles.
CellFlags cells_without(const RoleMap& roles, Roles unwanted);

} // namespace phasewright::model
