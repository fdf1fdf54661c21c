// Every std::string in Phasewright is UTF-8. But GCC 12 for Windows makes a path of one as if it
// were Latin-1. The linker sends that conversion here: see Package.cmake.
#include <locale>
#include <windows.h>

extern "C" std::codecvt_base::result convert_from_utf8(const void* /*facet*/,
                                                       std::mbstate_t& /*state*/, const char* from,
                                                       const char* from_end, const char*& from_next,
                                                       wchar_t* to, wchar_t* to_end,
                                                       wchar_t*& to_next) {
    // A path asks with room for a unit a byte, which is always enough.
    const int written = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                            static_cast<int>(to_end - to));
    from_next = written > 0 ? from_end : from;
    to_next = to + written;
    return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::partial;
}
