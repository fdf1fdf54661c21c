#include "editor/session/background.h"

#include <utility>

namespace phasewright::session {

void Inbox::post(std::function<void()> letter) {
    {
        const std::lock_guard lock(mutex_);
        letters_.push_back(std::move(letter));
    }
    posted_.notify_all();
    wake_();
}

bool Inbox::deliver() {
    std::vector<std::function<void()>> letters;
    {
        const std::lock_guard lock(mutex_);
        letters.swap(letters_);
    }
    for (const auto& letter : letters) {
        letter();
    }
    return !letters.empty();
}

void Inbox::wait() {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, [this] { return !letters_.empty(); });
}

void Job::start(Work work) {
    cancel();
    running_ = true;
    {
        const std::lock_guard lock(mutex_);
        stop_ = std::stop_source();
        next_ = std::move(work);
    }
    if (!thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    }
    started_.notify_one();
}

void Job::cancel() {
    const std::lock_guard lock(mutex_);
    stop_.request_stop();
    next_ = nullptr;
    running_ = false;
}

void Job::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (started_.wait(lock, closing, [this] { return next_ != nullptr; })) {
        const Work work = std::exchange(next_, nullptr);
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        // Destroying the job requests the stop, so the letter never follows a dangling `this`.
        inbox_.post([this, stop, completion = work(stop)] {
            if (stop.stop_requested()) {
                return;
            }
            running_ = false;
            if (completion) {
                completion();
            }
        });
        lock.lock();
    }
}

} // namespace phasewright::session
