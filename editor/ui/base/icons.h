// Icons, as text that may stand in any label. They are characters of the Fork Awesome font.
#pragma once

namespace phasewright::ui::icon {

inline constexpr const char* add = "\uf067";
inline constexpr const char* ban = "\uf05e";
inline constexpr const char* bolt = "\uf0e7";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* chevron_down = "\uf078";
inline constexpr const char* chevron_left = "\uf053";
inline constexpr const char* chevron_right = "\uf054";
inline constexpr const char* chevron_up = "\uf077";
inline constexpr const char* clock = "\uf017";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* contrast = "\uf042";
inline constexpr const char* copy = "\uf24d";
inline constexpr const char* crop = "\uf125";
inline constexpr const char* ellipse = "\uf1db";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* error = "\uf057";
inline constexpr const char* expand = "\uf065";
inline constexpr const char* export_out = "\uf045";
inline constexpr const char* fast = "\uf04e";
inline constexpr const char* file = "\uf016";
inline constexpr const char* film = "\uf008";
inline constexpr const char* flag = "\uf11e";
inline constexpr const char* flip_x = "\uf07e";
inline constexpr const char* flip_y = "\uf07d";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* folder_open = "\uf07c";
inline constexpr const char* font = "\uf031";
inline constexpr const char* gem = "\uf219";
inline constexpr const char* grid = "\uf009";
inline constexpr const char* help = "\uf059";
inline constexpr const char* hidden = "\uf070";
inline constexpr const char* history = "\uf1da";
inline constexpr const char* hourglass = "\uf252";
inline constexpr const char* info = "\uf05a";
inline constexpr const char* link = "\uf0c1";
inline constexpr const char* locked = "\uf023";
inline constexpr const char* magnet = "\uf076";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* picture = "\uf03e";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* random = "\uf074";
inline constexpr const char* rectangle = "\uf096";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* refresh = "\uf021";
inline constexpr const char* right = "\uf061";
inline constexpr const char* same_tile = "\uf00a";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* search = "\uf002";
inline constexpr const char* ship = "\uf135";
inline constexpr const char* sliders = "\uf1de";
inline constexpr const char* slow = "\uf04a";
inline constexpr const char* square = "\uf0c8";
inline constexpr const char* step_back = "\uf048";
inline constexpr const char* step_forward = "\uf051";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* success = "\uf058";
inline constexpr const char* swap = "\uf0ec";
inline constexpr const char* table = "\uf0ce";
inline constexpr const char* target = "\uf05b";
inline constexpr const char* text_file = "\uf0f6";
inline constexpr const char* thing = "\uf041";
inline constexpr const char* to_start = "\uf049";
inline constexpr const char* trash = "\uf1f8";
inline constexpr const char* trophy = "\uf091";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* unlocked = "\uf13e";
inline constexpr const char* up = "\uf062";
inline constexpr const char* visible = "\uf06e";
inline constexpr const char* wand = "\uf0d0";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* world = "\uf0e8";
inline constexpr const char* wrench = "\uf0ad";
inline constexpr const char* zone = "\uf247";

// The font lacks these, so they are drawn with strokes, and only draw_icon and icon_button know
// them.
inline constexpr const char* bucket = "bucket";
inline constexpr const char* line = "line";
inline constexpr const char* marquee = "marquee";
inline constexpr const char* route = "route";

} // namespace phasewright::ui::icon
