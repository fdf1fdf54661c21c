// Writes grids into files whose cells are tokens: source code, and level files of words.
#pragma once

#include "editor/storage/write/grid_files.h"

namespace phasewright::storage {

/// The latest text of the file that a grid with a literal lies in.
std::shared_ptr<const LevelFile> latest_file(const DiskState& disk, const model::GridFile& grid);

/// The grid's literal in a later text of its source file: the one with the same cells, or else the
/// one with its name. Null if there is neither.
std::shared_ptr<const formats::Literal> literal_now(const LevelFile& later,
                                                    const formats::Literal& literal);

/// As `rewrite_grid_file`. Fails rather than write what would be read back as another grid.
Result<std::shared_ptr<const formats::TextFile>>
rewrite_literal_file(Document& document, const std::vector<LayerAt>& layers);

/// Adds a level to the file of `neighbour`, if that is one of a list. `file` becomes the new text.
std::optional<model::GridFile> join_literals(std::shared_ptr<const LevelFile>& file,
                                             const model::GridFile& neighbour);

model::GridFile grid_file_of(const std::string& path, const LevelFile& file,
                             const std::shared_ptr<const formats::Literal>& literal);

} // namespace phasewright::storage
