// What Set Up Game does: select rows of the legend, and give them roles and pictures.
#pragma once

#include "editor/session/legend_editor.h"
#include "editor/session/setup/role_choices.h"

#include <set>

namespace phasewright::session {

/// It shows itself when a project with guessed rules is opened. Each change is one undo step.
class GameSetup : public Feature {
public:
    GameSetup(Session& session, Appearance& appearance, LegendEditor& legend);

    bool shown() const { return shown_; }
    void show(bool shown) { shown_ = shown; }

    /// A tile for each row.
    const std::vector<model::TileId>& rows() const { return rows_; }
    enum class Selecting { alone, toggle, up_to };
    void select(model::TileId tile, Selecting how = Selecting::alone);
    void select_all() { selected_ = {rows_.begin(), rows_.end()}; }
    /// Selects the row so many below the last one clicked.
    void step_selection(int rows);
    const std::set<model::TileId>& selected() const { return selected_; }
    /// The row that was clicked last.
    model::TileId current() const { return current_; }
    /// Before a change that is made on one row: it is for that row alone, unless the row is one of
    /// several selected.
    void aim_at(model::TileId tile);

    void set_role(const RoleChoice& choice);

    /// The nearby files that have each word of the query in their path.
    std::vector<std::string> pictures(std::string_view query);
    /// The selected rows take one each, from the top. A single path is for all of them.
    void set_pictures(std::span<const std::string> paths);
    void remove_pictures();

    /// The project's sheet of that picture, or else one that is cut as the picture suggests. It
    /// joins the project only when its cells are used.
    model::Sheet sheet_of(const std::string& path);
    /// The selected rows take one cell each, in reading order. A single cell is for all of them.
    void set_cells(const model::Sheet& sheet, CellRect cells);
    /// Gives every row whose glyph is a number the cell of that number, counting from `first`.
    void map_numbers(const model::Sheet& sheet, int first);

private:
    void update() override;
    void opened() override;
    /// Calls `change` with each selected tile and which of so many choices it gets.
    void change_rows(model::Project& project, std::size_t choices,
                     const std::function<void(model::Tile&, std::size_t)>& change) const;

    Appearance& appearance_;
    LegendEditor& legend_;
    bool shown_ = false;
    std::vector<model::TileId> rows_;
    /// The legend that `rows_` lists.
    model::Shared<model::Legend> listed_;
    std::set<model::TileId> selected_;
    model::TileId current_ = 0;
};

} // namespace phasewright::session
