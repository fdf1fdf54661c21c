// Room for buffers of many megabytes, whose first use would otherwise cost more than the work done
// in them: the system hands out fresh memory one small page at a time.
#pragma once

#include <cstddef>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace phasewright {

/// Only advice. It does nothing for a small buffer, or on a system without large pages.
inline void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t large_page = std::size_t{2} << 20U;
    if (std::align(large_page, large_page, start, bytes) != nullptr) {
        ::madvise(start, bytes / large_page * large_page, MADV_HUGEPAGE);
    }
#endif
}

/// `reserve`, for a vector or a string that is about to be filled.
template <class Buffer>
void reserve_large(Buffer& buffer, std::size_t count) {
    buffer.reserve(count);
    prefer_large_pages(buffer.data(), count * sizeof(*buffer.data()));
}

/// A vector or a string of so many zeroes.
template <class Buffer>
Buffer large_buffer(std::size_t count) {
    Buffer buffer;
    reserve_large(buffer, count);
    buffer.resize(count);
    return buffer;
}

} // namespace phasewright
