// The condition variables of MinGW-w64 10 lose a notification now and then, and a thread then waits
// for ever. The linker sends their calls here: see Package.cmake. Each is a count of notifications.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <pthread.h>
#include <windows.h>

namespace {

/// Like any such wait, it may end for no reason.
int wait_for_change(pthread_cond_t* condition, pthread_mutex_t* mutex, DWORD milliseconds) {
    pthread_cond_t seen = std::atomic_ref(*condition);
    pthread_mutex_unlock(mutex);
    const bool is_woken = WaitOnAddress(condition, &seen, sizeof seen, milliseconds) != 0;
    pthread_mutex_lock(mutex);
    return is_woken ? 0 : ETIMEDOUT;
}

int wake_all(pthread_cond_t* condition) {
    ++std::atomic_ref(*condition);
    WakeByAddressAll(condition);
    return 0;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int __wrap_pthread_cond_init(pthread_cond_t* condition, const pthread_condattr_t* /*attributes*/) {
    *condition = 0;
    return 0;
}

int __wrap_pthread_cond_destroy(pthread_cond_t* /*condition*/) {
    return 0;
}

int __wrap_pthread_cond_signal(pthread_cond_t* condition) {
    return wake_all(condition);
}

int __wrap_pthread_cond_broadcast(pthread_cond_t* condition) {
    return wake_all(condition);
}

int __wrap_pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
    return wait_for_change(condition, mutex, INFINITE);
}

int __wrap_pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex,
                                  const timespec* end) {
    using namespace std::chrono;
    const auto left = ceil<milliseconds>(seconds(end->tv_sec) + nanoseconds(end->tv_nsec) -
                                         system_clock::now().time_since_epoch());
    return wait_for_change(
        condition, mutex,
        static_cast<DWORD>(std::clamp<std::int64_t>(left.count(), 0, INFINITE - 1)));
}
}
// NOLINTEND(readability-identifier-naming)
