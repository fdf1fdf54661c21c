// Owners for libuv's loop and handles. Only this folder includes it.
#pragma once

#include <memory>
#include <stop_token>
#include <uv.h>

namespace phasewright::system {

/// libuv uses a handle until its loop has run once more.
struct CloseLoopHandle {
    template <class T>
    void operator()(T* handle) const {
        uv_close(reinterpret_cast<uv_handle_t*>(handle),
                 [](uv_handle_t* closed) { delete reinterpret_cast<T*>(closed); });
    }
};

/// Declare it after its loop.
template <class T>
using Handle = std::unique_ptr<T, CloseLoopHandle>;

class EventLoop {
public:
    EventLoop() { uv_loop_init(&loop_); }
    ~EventLoop() {
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;

    /// `init` is libuv's function for the type. The callbacks find `data` in the handle.
    template <class T, class Init>
    Handle<T> add(Init init, void* data = nullptr) {
        Handle<T> handle(new T{});
        init(&loop_, handle.get());
        handle->data = data;
        return handle;
    }

    /// Until a callback calls uv_stop, or `stop` is requested.
    void run(const std::stop_token& stop = {}) {
        const auto wake = add<uv_async_t>([](uv_loop_t* loop, uv_async_t* handle) {
            uv_async_init(loop, handle, [](uv_async_t* woken) { uv_stop(woken->loop); });
        });
        const std::stop_callback on_stop(stop, [&] { uv_async_send(wake.get()); });
        uv_run(&loop_, UV_RUN_DEFAULT);
    }

private:
    uv_loop_t loop_{};
};

} // namespace phasewright::system
