#include "tests/support/process.h"

#include "tests/support/files.h"

#include <thread>

namespace phasewright::testing {

Finished run_phasec(Words arguments, const std::filesystem::path& folder) {
    arguments.insert(arguments.begin(), phasec_program());
    return run(arguments, folder);
}

void wait_until(const std::string& what, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("gave up waiting for " + what);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

} // namespace phasewright::testing
