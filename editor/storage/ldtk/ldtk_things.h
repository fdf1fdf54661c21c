// Turns LDtk's entities into things, and their fields into ours.
#pragma once

#include "editor/model/phase.h"
#include "editor/storage/ldtk/ldtk_legend.h"

namespace phasewright::storage {

class LdtkThings {
public:
    /// `phase_names` has one for each level.
    LdtkThings(const ldtk::World& world, const std::vector<std::string>& phase_names,
               LdtkLegend& legend);

    /// All but its layer.
    model::ThingEntry thing_of(const ldtk::Entity& entity, const ldtk::Layer& layer, CellSize grid);
    /// `cell_size` is that of the cells in which a point is given.
    model::Fields fields_of(const std::vector<ldtk::Field>& fields, int cell_size);

private:
    model::FieldSpec spec_of(const ldtk::Field& field) const;
    Cell our_cell(Cell cell, int cell_size) const;

    const ldtk::World& world_;
    LdtkLegend& legend_;
    /// Of each entity that a field refers to, by LDtk's id: its phase and its id there.
    std::map<std::string, std::pair<std::string, std::string>> links_;
};

} // namespace phasewright::storage
