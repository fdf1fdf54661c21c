#include "tests/web/browser.h"

#include <csignal>
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace phasewright::testing {
namespace {

// Where --remote-debugging-pipe reads and writes.
constexpr int browser_reads = 3;
constexpr int browser_writes = 4;

/// Its ends are above those two, and no other program inherits them.
std::array<int, 2> new_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("cannot make a pipe");
    }
    for (int& end : ends) {
        close(std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, browser_writes + 1)));
    }
    return ends;
}

pid_t start_chromium(const TempDir& profile, int reads, int writes) {
    std::vector<std::string> words{"chromium",
                                   "--headless",
                                   "--disable-gpu",
                                   "--disable-quic",
                                   "--no-first-run",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--disable-sync",
                                   "--remote-debugging-pipe",
                                   "--user-data-dir=" + (profile / "data").string(),
                                   "about:blank"};
    if (geteuid() == 0) {
        words.emplace_back("--no-sandbox");
    }
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, reads, browser_reads);
    posix_spawn_file_actions_adddup2(&files, writes, browser_writes);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (profile / "log").c_str(),
                                     O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    pid_t pid = 0;
    const int failed = posix_spawnp(&pid, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failed != 0) {
        throw std::runtime_error("chromium is not on PATH; run scripts/packages browser");
    }
    return pid;
}

} // namespace

Browser::Browser() {
    std::signal(SIGPIPE, SIG_IGN);
    const std::array<int, 2> in = new_pipe();
    const std::array<int, 2> out = new_pipe();
    pid_ = start_chromium(profile_, in[0], out[1]);
    close(in[0]);
    close(out[1]);
    commands_ = in[1];
    answers_ = out[0];
    const Json tab = send("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    session_ = send("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"];
    for (const char* events : {"Page.enable", "Runtime.enable", "Network.enable"}) {
        send(events);
    }
    set_screen(1280, 720, 1, false);
}

Browser::~Browser() {
    // It ends when its pipe does.
    close(commands_);
    close(answers_);
    waitpid(pid_, nullptr, 0);
}

Browser::Json Browser::receive() {
    std::size_t end = unread_.find('\0');
    while (end == std::string::npos) {
        std::array<char, 65536> bytes{};
        const ssize_t count = read(answers_, bytes.data(), bytes.size());
        if (count <= 0) {
            throw std::runtime_error("Chromium has ended:\n" + profile_.read("log"));
        }
        unread_.append(bytes.data(), count);
        end = unread_.find('\0', unread_.size() - count);
    }
    Json message = Json::parse(unread_.substr(0, end));
    unread_.erase(0, end + 1);
    const std::string event = message.value("method", "");
    if (event == "Page.loadEventFired") {
        ++loads_;
    } else if (event == "Runtime.exceptionThrown") {
        complaints_.push_back(message["params"].dump());
    } else if (event == "Network.requestWillBeSent" && message["params"]["type"] != "Document") {
        const std::string address = message["params"]["request"]["url"];
        if (!address.starts_with("data:")) {
            complaints_.push_back("the page asked for " + address);
        }
    }
    return message;
}

Browser::Json Browser::send(const std::string& method, Json parameters) {
    Json command{{"id", ++last_id_}, {"method", method}, {"params", std::move(parameters)}};
    if (!session_.empty()) {
        command["sessionId"] = session_;
    }
    const std::string text = command.dump() + '\0';
    if (write(commands_, text.data(), text.size()) != std::ssize(text)) {
        throw std::runtime_error("Chromium takes no commands:\n" + profile_.read("log"));
    }
    Json answer = receive();
    while (answer.value("id", 0) != last_id_) {
        answer = receive();
    }
    if (answer.contains("error")) {
        throw std::runtime_error(method + ": " + answer["error"].dump());
    }
    return answer["result"];
}

void Browser::open(const std::filesystem::path& file) {
    const int before = loads_;
    send("Page.navigate", {{"url", "file://" + file.string()}});
    while (loads_ == before) {
        receive();
    }
}

Browser::Json Browser::evaluate(const std::string& expression) {
    Json result =
        send("Runtime.evaluate",
             {{"expression", expression}, {"awaitPromise", true}, {"returnByValue", true}});
    if (result.contains("exceptionDetails")) {
        throw std::runtime_error(result["exceptionDetails"].dump());
    }
    return result["result"]["value"];
}

void Browser::set_screen(int width, int height, double scale, bool is_phone) {
    send(
        "Emulation.setDeviceMetricsOverride",
        {{"width", width}, {"height", height}, {"deviceScaleFactor", scale}, {"mobile", is_phone}});
    send("Emulation.setTouchEmulationEnabled", {{"enabled", is_phone}, {"maxTouchPoints", 5}});
}

void Browser::key(const std::string& code, bool down) {
    const std::string name = code == "Space"           ? " "
                             : code.starts_with("Key") ? code.substr(3)
                                                       : code;
    send("Input.dispatchKeyEvent",
         {{"type", down ? "keyDown" : "keyUp"}, {"code", code}, {"key", name}});
}

void Browser::tap_key(const std::string& code) {
    key(code, true);
    key(code, false);
}

Point Browser::place_in(const std::string& selector, Point share) {
    const Json area = evaluate(fmt::format(
        "document.querySelector({}).getBoundingClientRect().toJSON()", Json(selector).dump()));
    if (area["width"] == 0) {
        throw std::runtime_error(selector + " is not shown");
    }
    return {area["x"].get<double>() + area["width"].get<double>() * share.x,
            area["y"].get<double>() + area["height"].get<double>() * share.y};
}

void Browser::click(const std::string& selector) {
    const Point at = place_in(selector);
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        send("Input.dispatchMouseEvent",
             {{"type", type}, {"x", at.x}, {"y", at.y}, {"button", "left"}, {"clickCount", 1}});
    }
}

void Browser::touch(const std::vector<Point>& fingers) {
    Json points = Json::array();
    for (const Point finger : fingers) {
        points.push_back({{"x", finger.x}, {"y", finger.y}, {"id", points.size()}});
    }
    send("Input.dispatchTouchEvent",
         {{"type", fingers.empty() ? "touchEnd" : "touchStart"}, {"touchPoints", points}});
}

formats::Image Browser::screenshot() {
    return image_of(send("Page.captureScreenshot")["data"].get<std::string>());
}

formats::Image image_of(std::string_view base64) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    base64.remove_prefix(base64.find(',') + 1);
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : base64.substr(0, base64.find('='))) {
        bits = bits << 6U | digits.find(digit);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return formats::decode_image(bytes).value();
}

} // namespace phasewright::testing
