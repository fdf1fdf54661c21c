#include "editor/model/cell_kind.h"

#include "formats/grid_text/grid_text.h"

namespace phasewright::model {

bool is_numbered(const Project& project, const Layer& layer) {
    return layer.file.text ? layer.file.text->shape.numbered() : project.numbered;
}

} // namespace phasewright::model
