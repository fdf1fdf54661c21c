#include "editor/ui/shell/thumbnails.h"

#include "editor/pipeline/render.h"

namespace phasewright::ui {

Rect Thumbnails::draw(int phase, const Rect& area) {
    const model::Project& project = shell_.session.committed();
    const model::Shared<model::Phase>& wanted = project.phases[phase];
    const pipeline::Look look = shell_.appearance.look();
    const int frame = ImGui::GetFrameCount();
    std::erase_if(entries_, [frame](const Entry& entry) { return entry.last_frame < frame - 1; });

    const ImVec2 room = rounded(area.size());
    auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.phase.same_as(wanted) && entry.look.same_as(look) && entry.room.x == room.x &&
               entry.room.y == room.y;
    });
    if (found == entries_.end()) {
        const formats::Image image =
            pipeline::thumbnail(project, *wanted, look, std::max(1, static_cast<int>(room.x)),
                                std::max(1, static_cast<int>(room.y)));
        found = entries_.insert(entries_.end(), {wanted, look, room, Texture(image)});
    }
    found->last_frame = frame;
    const Rect place = Rect::centred(area.centre(), found->texture.size());
    if (!wanted->background.empty() && look.style() == pipeline::LookStyle::pictures) {
        const Texture& background =
            shell_.graphics.texture(shell_.appearance.pictures()->get(wanted->background).image);
        ImGui::GetWindowDrawList()->AddImage(background.id(), place.min, place.max);
    }
    ImGui::GetWindowDrawList()->AddImage(found->texture.id(), place.min, place.max);
    return place;
}

} // namespace phasewright::ui
