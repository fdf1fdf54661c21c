// Everything that the window shows of routes and waves.
#pragma once

#include <memory>

namespace phasewright::session {
struct Editor;
} // namespace phasewright::session

namespace phasewright::ui {

class PicturePicker;
struct Shell;

class RoutePanels {
public:
    RoutePanels(Shell& shell, session::Editor& editor, PicturePicker& pictures);
    ~RoutePanels();

private:
    class Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace phasewright::ui
