#include "editor/ui/legend/picture_picker.h"

#include "editor/ui/base/fields.h"
#include "formats/core/path_text.h"

#include <fmt/core.h>

namespace phasewright::ui {

namespace {

constexpr const char* picture_payload = "picture";

} // namespace

std::string picture_caption(const model::Picture& picture, const char* unset) {
    if (!picture.sheet.empty()) {
        return fmt::format("{},{} of {}", picture.cell.x, picture.cell.y, picture.sheet);
    }
    return picture.empty() ? unset : path_text(std::filesystem::path(picture.image).filename());
}

void draw_picture_file(Shell& shell, const std::string& path, const Rect& area) {
    const Texture& texture = shell.graphics.texture(shell.appearance.pictures()->get(path).image);
    const Rect place = area.fitted(texture.size());
    ImGui::GetWindowDrawList()->AddImage(texture.id(), place.min, place.max);
}

void offer_picture_to_drag(Shell& shell, const std::string& path) {
    if (const auto dragged = drag_source()) {
        ImGui::SetDragDropPayload(picture_payload, path.c_str(), path.size() + 1);
        ImGui::Dummy(px(32, 32));
        draw_picture_file(shell, path, item_rect());
    }
}

void PicturePicker::field(const std::string& name, const std::string& tip,
                          const model::Picture& picture, const PictureSetter& set,
                          const char* unset) {
    const auto set_file = [this, set](const std::string& path) { set(legend_.picture_in(path)); };
    if (const auto list = combo_field(name, tip, picture_caption(picture, unset))) {
        identify_row("picture.file");
        if (ImGui::Selectable("Choose a File…")) {
            legend_.browse_for_picture(set_file);
        }
        if (ImGui::Selectable("From a Sheet…")) {
            sheets_.open(picture.sheet, set);
        }
        if (ImGui::Selectable(unset)) {
            set({});
        }
        if (!legend_.nearby_pictures().empty()) {
            ImGui::Separator();
        }
        if (const auto path = gallery({})) {
            set_file(*path);
            ImGui::CloseCurrentPopup();
        }
    } else if (const auto path = dropped()) {
        set_file(*path);
    }
}

std::optional<std::string> PicturePicker::gallery(const std::string& tip) {
    const std::vector<std::string>& paths = legend_.nearby_pictures();
    std::optional<std::string> clicked;
    const Scope id = with_id("gallery");
    visible_cards(paths.size(), px(40, 40), [&](int index, ImVec2 size) {
        const std::string& path = paths[index];
        if (card("picture", false, size)) {
            clicked = path;
        }
        draw_picture_file(shell_, path, item_rect().grown(-px(4)));
        tooltip(tip.empty() ? path : path + '\n' + tip);
        offer_picture_to_drag(shell_, path);
    });
    return clicked;
}

std::optional<std::string> PicturePicker::dropped() {
    const Scope target = drop_target();
    const ImGuiPayload* payload = target ? ImGui::AcceptDragDropPayload(picture_payload) : nullptr;
    return payload ? std::optional<std::string>(static_cast<const char*>(payload->Data))
                   : std::nullopt;
}

} // namespace phasewright::ui
