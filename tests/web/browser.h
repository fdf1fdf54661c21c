// One tab of headless Chromium, worked through the browser's own pipe.
#pragma once

#include "formats/core/geometry.h"
#include "formats/image.h"
#include "tests/support/files.h"

#include <nlohmann/json.hpp>
#include <sys/types.h>

namespace phasewright::testing {

class Browser {
public:
    using Json = nlohmann::json;

    Browser();
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    /// Sends a command of the DevTools protocol, and gives its result. Throws when it fails.
    Json send(const std::string& method, Json parameters = Json::object());
    /// Returns once the file has loaded.
    void open(const std::filesystem::path& file);
    /// The value of an expression, or of its promise. Throws what the script throws.
    Json evaluate(const std::string& expression);

    /// In CSS pixels. A phone has a touch screen.
    void set_screen(int width, int height, double scale, bool is_phone);
    /// `code` is as in a KeyboardEvent: "ArrowUp", "KeyR".
    void key(const std::string& code, bool down);
    void tap_key(const std::string& code);
    /// A place in an element, from 0 to 1 across and down.
    Point place_in(const std::string& selector, Point share = {0.5, 0.5});
    void click(const std::string& selector);
    /// The fingers that are on the screen from now on. All are lifted together.
    void touch(const std::vector<Point>& fingers);
    formats::Image screenshot();

    /// What scripts threw and nobody caught, and the addresses that pages asked the network for.
    const std::vector<std::string>& complaints() const { return complaints_; }

private:
    Json receive();

    TempDir profile_;
    pid_t pid_ = 0;
    int commands_ = -1;
    int answers_ = -1;
    std::string unread_;
    std::string session_;
    int last_id_ = 0;
    int loads_ = 0;
    std::vector<std::string> complaints_;
};

/// From a PNG in base64, or its data: address.
formats::Image image_of(std::string_view base64);

} // namespace phasewright::testing
