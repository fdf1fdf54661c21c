// What a whole run of a real program costs.
#pragma once

#include "tests/support/files.h"
#include "tests/support/process.h"

#include <algorithm>
#include <benchmark/benchmark.h>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <sys/resource.h>

namespace phasewright::testing {

struct Cost {
    double seconds = 0;
    double cpu_seconds = 0;
    double peak_mib = 0;
};

inline double cpu_seconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// How often a figure that is compared with another program's is measured.
inline constexpr int samples = 5;

/// Of one member of each sample.
template <class Sample, class Member = std::identity>
double median_of(std::vector<Sample> all, Member member = {}) {
    std::ranges::sort(all, {}, member);
    return std::invoke(member, all[all.size() / 2]);
}

/// The best of a few runs, each in a new empty folder, which is also its home. Throws on a failure.
inline Cost cost_of(const Words& words, int runs = 3) {
    Cost best{1e9, 1e9, 1e9};
    for (int attempt = 0; attempt < runs; ++attempt) {
        const TempDir dir;
        // A child of this large process would count its parent's memory; one of `time` does not.
        Words timed{"time",
                    "--format=%M",
                    "--output=kib",
                    "env",
                    "QT_QPA_PLATFORM=offscreen",
                    "HOME=" + dir.path().string()};
        timed.insert(timed.end(), words.begin(), words.end());
        const double cpu_before = cpu_seconds_of_children();
        const auto began = std::chrono::steady_clock::now();
        const Finished finished = run(timed, dir.path());
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        if (finished.exit_code != 0) {
            throw std::runtime_error(words.front() + " failed: " + finished.err);
        }
        best = {std::min(best.seconds, taken.count()),
                std::min(best.cpu_seconds, cpu_seconds_of_children() - cpu_before),
                std::min(best.peak_mib, std::stod(dir.read("kib")) / 1024)};
    }
    return best;
}

/// Runs a measurement once. It gives the seconds to show, and sets the counters and the label.
template <class Measure>
void measure_once(benchmark::State& state, Measure measure) {
    for ([[maybe_unused]] auto round : state) {
        try {
            state.SetIterationTime(measure());
        } catch (const std::runtime_error& error) {
            state.SkipWithError(error.what());
            break;
        }
    }
}

/// Settings for a benchmark that uses `measure_once`.
inline void measured_once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

inline void say_whether_it_holds(benchmark::State& state, bool holds, const std::string& goal) {
    state.SetLabel((holds ? "holds: " : "MISSED: ") + goal);
}

} // namespace phasewright::testing
