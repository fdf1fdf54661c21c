// Edits of the legend's sheets, and tiles made from their cells.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// Adds a sheet, named after its image unless it has a free name. Returns the name.
Result<std::string> add_sheet(Project& project, Sheet sheet);
/// Replaces the sheet called `name`. If its name changes, the pictures that use it follow.
Status change_sheet(Project& project, const std::string& name, const Sheet& sheet);
/// Adds the sheet, or gives its cuts to the one that has its picture already. Returns the name.
Result<std::string> put_sheet(Project& project, Sheet sheet);
/// The tiles and waves that used it are left with no picture.
void remove_sheet(Project& project, const std::string& name);

/// Gives a tile or a wave its frames. The first becomes its picture, which stays when they go.
template <class Owner>
void set_frames(Owner& owner, const std::vector<Frame>& frames) {
    owner.frames = frames;
    if (!frames.empty()) {
        owner.picture = frames.front().picture;
    }
}

/// The tiles that show a block of a sheet's cells, as a grid of that block's size. A cell that no
/// tile shows yet gets a new one. If the sheet has `columns` and its tiles are numbered in reading
/// order, the glyph is that cell's number; otherwise it is any that is free.
Result<Grid> tiles_from_sheet(Project& project, const std::string& sheet, CellRect cells,
                              int columns = 0);

inline constexpr int max_first_number = 1'000'000;
bool has_number_tiles(const Legend& legend);
/// 1 if the highest number is just past the sheet's `cells` when they count from 0. Otherwise 0.
int likely_first_number(const Legend& legend, CellSize cells);

/// Gives each tile whose glyph is a number the cell of that number. The sheet has so many `cells`,
/// counted in reading order from `first_number`. Returns how many tiles it changed.
Result<int> number_tiles_from_sheet(Project& project, const std::string& sheet, CellSize cells,
                                    int first_number);

} // namespace phasewright::model
