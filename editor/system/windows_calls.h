// Helpers for the calls of Windows. Only the sources for that system include it.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <windows.h>

namespace phasewright::system {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseWindowsHandle>;

/// Null for a call that has failed.
inline OwnedHandle owned(HANDLE handle) {
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::wstring wide(const std::string& utf8) {
    return std::filesystem::path(utf8).native();
}

inline std::string utf8(const std::wstring& text) {
    return std::filesystem::path(text).string();
}

/// In the user's language, to stand inside a sentence.
inline std::string error_words(DWORD code) {
    std::wstring text(512, 0);
    text.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                               code, 0, text.data(), static_cast<DWORD>(text.size()), nullptr));
    return utf8(text.substr(0, text.find_last_not_of(L". \r\n") + 1));
}

} // namespace phasewright::system
