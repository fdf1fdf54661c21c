#include "editor/system/event_loop.h"
#include "editor/system/windows_calls.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <io.h>
#include <regex>

namespace phasewright::testing {
namespace {

namespace fs = std::filesystem;

constexpr int could_not_start = 127;

int run_exe(Words words, const fs::path& folder, const TempDir& streams) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](Word& word) { return word.data(); });
    const auto stream = [&](const char* name) {
        return uv_stdio_container_t{UV_INHERIT_FD,
                                    {.fd = _wopen((streams / name).c_str(), _O_RDWR)}};
    };
    std::array files{stream("in"), stream("out"), stream("err")};
    const std::string working_folder = path_text(folder);
    const auto on_exit = [](uv_process_t* child, std::int64_t exit_code, int /*signal*/) {
        *static_cast<int*>(child->data) = static_cast<int>(exit_code);
        uv_stop(child->loop);
    };
    const uv_process_options_t options{.exit_cb = on_exit,
                                       .file = arguments.front(),
                                       .args = arguments.data(),
                                       .cwd = working_folder.c_str(),
                                       .stdio_count = files.size(),
                                       .stdio = files.data()};
    system::EventLoop loop;
    int exit_code = could_not_start;
    int failure = 0;
    const auto child = loop.add<uv_process_t>(
        [&](uv_loop_t* in, uv_process_t* handle) { failure = uv_spawn(in, handle, &options); },
        &exit_code);
    if (failure == 0) {
        loop.run();
    }
    for (const uv_stdio_container_t& file : files) {
        _close(file.data.fd);
    }
    return exit_code;
}

/// Quoted for the host's shell, with wine's two drives as the host knows them.
std::string for_host(const Word& word) {
    std::string text = std::regex_replace(word, std::regex("'"), R"('\'')");
    text = std::regex_replace(text, std::regex(R"(\bZ:/)"), "/");
    return "'" + std::regex_replace(text, std::regex(R"(\bC:/)"), R"('"$$WINEPREFIX"'/drive_c/)") +
           "' ";
}

/// Wine can start such a program but cannot wait for it, so its exit code comes in a file.
int run_on_host(const Words& words, const fs::path& folder, const TempDir& streams) {
    std::string script =
        "cd " + for_host(streams.path()) + "\n(cd " + for_host(folder) + "&& exec ";
    for (const Word& word : words) {
        script += for_host(word);
    }
    const fs::path file =
        streams.write("script", script + ") <in >out 2>err\necho $? >code\nmv code done\n");
    std::wstring line = L"sh -c \". " +
                        system::wide(std::regex_replace(for_host(file), std::regex("\""), "\\\"")) +
                        L'"';
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(L"Z:\\bin\\sh", line.data(), nullptr, nullptr, FALSE, 0, nullptr, L"Z:\\",
                       &start, &started) == 0) {
        return could_not_start;
    }
    while (!exists(streams / "done")) {
        Sleep(2);
    }
    return std::stoi(streams.read("done"));
}

} // namespace

Finished run(const Words& words, const fs::path& folder, std::string_view input) {
    const TempDir streams;
    streams.write("in", input);
    streams.write("out", "");
    streams.write("err", "");
    const fs::path whole = absolute(folder.empty() ? "." : folder);
    const int exit_code = words.front().ends_with(".exe") ? run_exe(words, whole, streams)
                                                          : run_on_host(words, whole, streams);
    return {exit_code, streams.read("out"), streams.read("err")};
}

} // namespace phasewright::testing
