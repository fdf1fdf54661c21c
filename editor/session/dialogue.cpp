#include "editor/session/dialogue.h"

#include <utility>

namespace phasewright::session {

void Dialogue::report(Error notice) {
    if (notices_.empty() || notices_.back() != notice) {
        notices_.push_back(std::move(notice));
    }
}

std::vector<Error> Dialogue::take_notices() {
    return std::exchange(notices_, {});
}

void Dialogue::answer(int index) {
    const Answer given = questions_.front().answers.at(index);
    questions_.pop_front();
    if (given.run) {
        given.run();
    }
}

std::optional<FileRequest> Dialogue::take_file_request() {
    return std::exchange(file_request_, std::nullopt);
}

} // namespace phasewright::session
