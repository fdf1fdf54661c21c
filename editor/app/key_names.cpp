#include "editor/app/key_names.h"

#include <GLFW/glfw3.h>
#include <cctype>
#include <map>

namespace phasewright::app {

std::string key_name(int glfw_key, std::string_view printed) {
    static const std::map<int, std::string> named{
        {GLFW_KEY_LEFT, "Left"},      {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_UP, "Up"},          {GLFW_KEY_DOWN, "Down"},
        {GLFW_KEY_SPACE, "Space"},    {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_KP_ENTER, "Enter"}, {GLFW_KEY_ESCAPE, "Esc"},
        {GLFW_KEY_TAB, "Tab"},        {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_DELETE, "Delete"},  {GLFW_KEY_INSERT, "Insert"},
        {GLFW_KEY_HOME, "Home"},      {GLFW_KEY_END, "End"},
        {GLFW_KEY_PAGE_UP, "PageUp"}, {GLFW_KEY_PAGE_DOWN, "PageDown"},
        {GLFW_KEY_KP_ADD, "+"},       {GLFW_KEY_KP_SUBTRACT, "-"},
        {GLFW_KEY_KP_DIVIDE, "/"},
    };
    if (const auto found = named.find(glfw_key); found != named.end()) {
        return found->second;
    }
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12) {
        return "F" + std::to_string(glfw_key - GLFW_KEY_F1 + 1);
    }
    if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9) {
        return std::to_string(glfw_key - GLFW_KEY_KP_0);
    }
    const bool is_digit = glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9;
    if (printed.size() == 1 && !is_digit) {
        return {static_cast<char>(std::toupper(static_cast<unsigned char>(printed.front())))};
    }
    // GLFW numbers the printing keys by their ASCII code on a US keyboard.
    if (glfw_key > GLFW_KEY_SPACE && glfw_key <= GLFW_KEY_GRAVE_ACCENT) {
        return {static_cast<char>(glfw_key)};
    }
    return {};
}

} // namespace phasewright::app
