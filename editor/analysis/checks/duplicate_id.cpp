#include "editor/analysis/checks/finders.h"
#include "editor/model/edits/things.h"

namespace phasewright::analysis {
namespace {

/// Links go on leading to the first thing with the id.
Fix giving_free_id(int phase, model::ThingKey key, const std::string& id) {
    return {
        "Give it another id", [=](model::Project& project) {
            const auto is_taken = [&](const std::string& name) {
                return std::ranges::count(*project.phase(phase).entries, name,
                                          &model::ThingEntry::id) > 0;
            };
            const std::string free = model::free_name(id, is_taken);
            model::change_things(project, phase, {&key, 1}, [&](auto& thing) { thing.id = free; });
            return Status();
        }};
}

} // namespace

void find_duplicate_id(Survey& survey, Problems& found) {
    for (int phase = 0; phase < survey.project().phase_count(); ++phase) {
        const model::Phase& level = survey.project().phase(phase);
        std::map<std::string_view, Cell> owners;
        for (const model::ThingEntry& entry : *level.entries) {
            if (entry.id.empty() || !model::stands(survey.legend(), level, entry)) {
                continue;
            }
            const auto [owner, is_first] = owners.emplace(entry.id, entry.at);
            if (!is_first) {
                found.push_back(
                    {spot_of({entry, phase}),
                     fmt::format("the things at {} and {} both have the id \"{}\", and links find "
                                 "only the first; rename one",
                                 cell_text(owner->second), cell_text(entry.at), entry.id),
                     giving_free_id(phase, model::key_of(entry), entry.id), entry.origin.place});
            }
        }
    }
}

} // namespace phasewright::analysis
