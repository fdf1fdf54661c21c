#include "editor/pipeline/check_surroundings.h"

#include "editor/pipeline/look/auto_tiling.h"
#include "editor/pipeline/look/sheets.h"

namespace phasewright::pipeline {
namespace {

Status try_every_piece(PictureStore& pictures, const model::Legend& legend,
                       const model::Picture& picture, model::AutoTiling tiling) {
    if (picture.sheet.empty() && !picture.part) {
        const std::optional<Error> problem = pictures.get(picture.image, picture.frame).problem;
        return problem ? fail(*problem) : Status();
    }
    for (int piece = 0; piece < (picture.sheet.empty() ? 1 : piece_count(tiling)); ++piece) {
        model::Picture moved = picture;
        moved.cell = picture.cell + piece_cell(tiling, piece);
        if (const auto image = cut_picture(legend, moved, pictures); !image) {
            return fail(image.error());
        }
    }
    return {};
}

} // namespace

analysis::Surroundings check_surroundings(const std::shared_ptr<PictureStore>& pictures) {
    return {pictures->root(), [pictures](const auto& legend, const auto& picture, auto tiling) {
                return try_every_piece(*pictures, legend, picture, tiling);
            }};
}

} // namespace phasewright::pipeline
