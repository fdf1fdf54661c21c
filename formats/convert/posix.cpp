#include "formats/convert/convert.h"

#include <array>
#include <cerrno>
#include <cstdint>
#include <iconv.h>

namespace phasewright::formats {

std::optional<Conversion> convert(std::string_view input, const std::string& from,
                                  const std::string& to) {
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    Conversion result;
    result.output.reserve(input.size());
    char* in = const_cast<char*>(input.data());
    std::size_t in_left = input.size();
    for (bool more = true; more;) {
        std::array<char, 1 << 14> buffer;
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        more = iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == E2BIG;
        result.output.append(buffer.data(), out);
    }
    iconv_close(converter);
    result.consumed = input.size() - in_left;
    return result;
}

} // namespace phasewright::formats
