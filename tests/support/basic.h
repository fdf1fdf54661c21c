// Runs a program in PC-BASIC, which behaves as GW-BASIC does.
#pragma once

#include "tests/support/process.h"

namespace phasewright::testing {

/// `keys` are typed ahead. The output is what it printed on the screen.
inline Finished run_basic(const std::filesystem::path& folder, const std::string& program,
                          const std::string& keys = {}) {
    // PC-BASIC keeps its settings and state under these.
    return run({"env", "XDG_CONFIG_HOME=" + folder.string(), "XDG_DATA_HOME=" + folder.string(),
                "timeout", "300", "pcbasic", program, "--interface=none", "--quit",
                "--keys=" + keys},
               folder);
}

} // namespace phasewright::testing
