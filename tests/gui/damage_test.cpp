#include "editor/app/damage.h"

#include "formats/core/geometry.h"
#include "formats/core/random.h"

#include <gtest/gtest.h>

namespace phasewright::app {
namespace {

struct PaintedBox {
    ui::Rect area;
    ImU32 colour = 0;
};

/// Frames of opaque boxes, built by Dear ImGui with no window.
class BoxFrames : public ::testing::Test {
protected:
    static constexpr CellSize window{300, 200};

    BoxFrames() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = ImVec2(window.width, window.height);
        unsigned char* pixels = nullptr;
        io.Fonts->GetTexDataAsAlpha8(&pixels, nullptr, nullptr);
    }
    ~BoxFrames() override { ImGui::DestroyContext(); }

    std::vector<ui::Rect> areas_changed_by(const std::vector<PaintedBox>& boxes) {
        ImGui::NewFrame();
        for (const PaintedBox& box : boxes) {
            ImGui::GetBackgroundDrawList()->AddRectFilled(box.area.min, box.area.max, box.colour);
        }
        ImGui::Render();
        return damage_.areas_changed_by(*ImGui::GetDrawData());
    }

    static ImU32 colour_at(ImVec2 pixel, const std::vector<PaintedBox>& boxes) {
        ImU32 colour = 0;
        for (const PaintedBox& box : boxes) {
            colour = box.area.contains(pixel) ? box.colour : colour;
        }
        return colour;
    }

private:
    Damage damage_;
};

TEST_F(BoxFrames, EveryPixelThatChangesLiesInExactlyOneArea) {
    Random random{5};
    const auto any_box = [&] {
        const ImVec2 corner(random.between(-20, window.width), random.between(-20, window.height));
        return PaintedBox{
            ui::Rect::sized(corner, ImVec2(random.between(1, 50), random.between(1, 50))),
            static_cast<ImU32>(random.next()) | IM_COL32_BLACK};
    };
    std::vector<PaintedBox> boxes(14);
    std::ranges::generate(boxes, any_box);
    areas_changed_by(boxes);
    for (int round = 0; round < 40; ++round) {
        const std::vector<PaintedBox> before = boxes;
        std::swap(boxes[random.below(14)], boxes[random.below(14)]);
        std::generate_n(boxes.begin(), round % 12, any_box);
        const std::vector<ui::Rect> areas = areas_changed_by(boxes);
        for (std::size_t index = 0; index < window.area(); index += 7) {
            const ImVec2 pixel(window.cell_at(index).x, window.cell_at(index).y);
            const auto covers =
                std::ranges::count_if(areas, [&](auto& area) { return area.contains(pixel); });
            ASSERT_LE(covers, 1);
            ASSERT_TRUE(covers == 1 || colour_at(pixel, before) == colour_at(pixel, boxes));
        }
    }
}

TEST_F(BoxFrames, SmallChangesFarApartLeaveTheRestAlone) {
    const PaintedBox ground{{{0, 0}, {300, 200}}, IM_COL32_BLACK};
    const PaintedBox first{{{2, 2}, {10, 10}}, IM_COL32_WHITE};
    const PaintedBox second{{{260, 170}, {270, 180}}, IM_COL32_WHITE};
    EXPECT_EQ(areas_changed_by({ground, first}).at(0).width(), window.width);
    EXPECT_TRUE(areas_changed_by({ground, first}).empty());
    const std::vector<ui::Rect> areas = areas_changed_by({ground, second});
    ASSERT_EQ(areas.size(), 2);
    EXPECT_LE(areas[0].width() + areas[1].width(), 64);
}

} // namespace
} // namespace phasewright::app
