#include "editor/system/process.h"

#include "editor/system/event_loop.h"

#include <future>

namespace phasewright::system {

int process_id() {
    return uv_os_getpid();
}

bool errors_go_to_terminal() {
    return uv_guess_handle(2) == UV_TTY;
}

StopSignals::StopSignals() {
    std::promise<void> listening;
    const std::future<void> ready = listening.get_future();
    listener_ = std::jthread(
        [this, listening = std::move(listening)](const std::stop_token& closing) mutable {
            const auto request_stop = [](uv_signal_t* handle, int /*signal*/) {
                static_cast<std::stop_source*>(handle->data)->request_stop();
            };
            EventLoop loop;
            std::vector<Handle<uv_signal_t>> handles;
            for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
                handles.push_back(loop.add<uv_signal_t>(uv_signal_init, &source_));
                uv_signal_start_oneshot(handles.back().get(), request_stop, signal);
            }
            listening.set_value();
            loop.run(closing);
        });
    ready.wait();
}

} // namespace phasewright::system
