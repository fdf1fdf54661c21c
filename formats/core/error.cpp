#include "formats/core/error.h"

namespace phasewright {
namespace {

const char* severity_word(Severity severity) {
    switch (severity) {
    case Severity::note:
        return "note";
    case Severity::warning:
        return "warning";
    case Severity::error:
        break;
    }
    return "error";
}

} // namespace

Failure fail(Error error) {
    return Failure(std::move(error));
}

Failure fail(Place place, std::string message) {
    return fail(Error{std::move(place), std::move(message)});
}

Failure fail(std::string message) {
    return fail(Place{}, std::move(message));
}

std::string describe(const Error& error) {
    std::string text = error.place.file;
    if (!text.empty()) {
        if (error.place.line > 0) {
            text += ":" + std::to_string(error.place.line);
            text += ":" + std::to_string(std::max(1, error.place.column));
        }
        text += ": ";
    }
    return text + severity_word(error.severity) + ": " + error.message;
}

} // namespace phasewright
