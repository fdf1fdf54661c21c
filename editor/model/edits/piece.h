// The same cells of several layers, lifted off together.
#pragma once

#include "editor/model/edits/stamp.h"

namespace phasewright::model {

struct LayerStamp {
    /// Empty for the main layer, whatever that is called.
    std::string layer;
    Stamp stamp;
};
/// The lowest layer first. All of one size.
using Piece = std::vector<LayerStamp>;

Piece capture_layers(const Project& project, int phase, std::span<const int> layers,
                     const Selection& shape);
Piece flipped(Piece piece, Flip flip, bool pictures);
/// Puts each part on the layer of its name, which is added if the phase lacks it. Refuses a layer
/// that is locked or hidden.
Status put_piece(Project& project, int phase, const Piece& piece, Cell at,
                 const Selection& within = {});

/// Cells held above a phase. However often they are moved and turned, what they pass over is
/// unharmed.
class Floating {
public:
    enum class Leaves { empty_cells, a_copy };

    /// `shape` has a cell inside the grid.
    Floating(Project project, int phase, std::span<const int> layers, const Selection& shape,
             Leaves leaves);

    void move_by(Cell step) { at_ = at_ + step; }
    /// About its middle, as near as whole cells allow.
    void turn(Flip flip, bool pictures);

    /// The cells that it covers, inside the grid or not.
    Selection area() const { return shape_.moved_by(at_); }
    /// The project with the cells put down. Refuses to put a thing outside the grid.
    Result<Project> landed() const;

private:
    Project beneath_;
    int phase_;
    Piece piece_;
    /// Counted from `at_`.
    Selection shape_;
    Cell at_;
};

} // namespace phasewright::model
