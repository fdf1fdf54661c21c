// How soon an exported page can be played.
#include "tests/bench/cost.h"
#include "tests/web/browser.h"

namespace phasewright::testing {
namespace {

/// From the start of loading to the first frame, in a browser that is running and has not seen the
/// page. The median of five, for the slowest of the two largest samples and the one with scripts.
void web_page_first_frame(benchmark::State& state) {
    measure_once(state, [&] {
        double slowest = 0;
        for (const char* name : {"shooter", "scroller", "adventure"}) {
            const TempDir out;
            run_phasec(
                {"export", source_dir() / "samples" / name, "-o", out.path(), "--target", "html"});
            std::vector<double> seconds;
            for (int sample = 0; sample < samples; ++sample) {
                Browser browser;
                browser.open(out / "index.html");
                seconds.push_back(
                    browser.evaluate("phasewright.ready.then(() => performance.now() / 1000)"));
            }
            slowest = std::max(slowest, median_of(seconds));
        }
        say_whether_it_holds(state, slowest <= 1, "within 1 s");
        return slowest;
    });
}
BENCHMARK(web_page_first_frame)->Apply(measured_once);

} // namespace
} // namespace phasewright::testing
