#include "editor/storage/guess/glyph_senses.h"

#include "editor/model/edits/glyphs.h"

#include <fmt/core.h>

namespace phasewright::storage {
namespace {

using model::TileId;
using SenseScores = std::map<Sense, Clue>;

/// The score of a sense that the source gives a glyph often and alone.
constexpr double full_source_score = 5;
/// A glyph whose best sense scores less has none.
constexpr double least_score = 0.9;
/// In a larger legend most glyphs are pieces of scenery, and a rare one means nothing.
constexpr int small_legend = 12;

struct GlyphHabit {
    std::string_view glyphs;
    Sense sense;
    double score;
};

/// A habit that scores under `least_score` needs other evidence beside it.
constexpr auto glyph_habits = std::to_array<GlyphHabit>({
    {"@", Sense::player, 2.5},
    {"P", Sense::player, 2},
    {"SJp", Sense::player, 1},
    {"E", Sense::exit, 1.5},
    {"FXG", Sense::exit, 0.6},
    {">", Sense::stairs_down, 1.5},
    {"<", Sense::stairs_up, 1.5},
    {"C$", Sense::item, 1},
    {"*o", Sense::item, 0.5},
    {"Kk", Sense::key, 0.5},
    {"D", Sense::door, 0.5},
    {"^", Sense::hazard, 0.5},
    {"WwXx", Sense::wall, 0.5},
    {"EGMNF", Sense::enemy, 0.4},
});
constexpr auto side_view_habits = std::to_array<GlyphHabit>({
    {"H", Sense::ladder, 1.2},
    {"^", Sense::hazard, 0.7},
    {"o*", Sense::item, 0.7},
    {"E", Sense::enemy, 0.7},
    {"?", Sense::wall, 1},
});

/// A notation that many course games share. Any other letter in it is an enemy.
constexpr auto course_notation = std::to_array<GlyphHabit>({
    {"1", Sense::wall, 5},
    {"0", Sense::floor, 5},
    {"P", Sense::player, 5},
    {"E", Sense::exit, 5},
    {"C", Sense::item, 5},
});

bool is_of_ground(Sense sense) {
    return sense <= Sense::scenery || sense == Sense::hazard || sense == Sense::ladder ||
           sense == Sense::platform;
}

class GlyphReader {
public:
    GlyphReader(const model::Project& project, const Evidence& evidence, bool side_view)
        : project_(project), legend_(*project.legend), evidence_(evidence), facts_(evidence.facts),
          side_view_(side_view), scores_(facts_.size()), readings_(facts_.size()) {}

    Readings read() {
        for (TileId tile = 0; tile < facts_.size(); ++tile) {
            score_words(tile);
            score_habits(tile);
            score_place(tile);
        }
        choose_player();
        for (TileId tile = 0; tile < facts_.size(); ++tile) {
            choose_sense(tile);
        }
        if (side_view_) {
            read_side_view_shapes();
        } else {
            choose_fallback_wall();
        }
        choose_single_glyphs();
        read_dots();
        return readings_;
    }

private:
    /// A `0` or a `-` is something else in levels that have many spaces, dots or -1s.
    bool looks_empty(TileId tile) const {
        const int own = emptiness_of(legend_[tile].glyph);
        for (TileId other = 0; other < facts_.size() && own == 1; ++other) {
            if (emptiness_of(legend_[other].glyph) > own && facts_[other].inside > 0.1) {
                return false;
            }
        }
        return own > 0;
    }

    void score_words(TileId tile) {
        double total = 0;
        for (const auto& [sense, clue] : evidence_.clues[tile].senses) {
            total += clue.weight;
        }
        for (const auto& [sense, clue] : evidence_.clues[tile].senses) {
            scores_[tile][sense].add(full_source_score * clue.weight / (total + 0.6), clue.why);
        }
        for (const Meaning& meaning : meanings_of(legend_[tile].glyph)) {
            scores_[tile][meaning.sense].add(2 * full_source_score, "its own name says so");
        }
    }

    void score_habits(TileId tile) {
        const std::string& glyph = legend_[tile].glyph;
        const std::string usual = "many games write it so";
        const auto follow = [&](const GlyphHabit& habit) {
            if (glyph.size() == 1 && habit.glyphs.find(glyph) != std::string_view::npos) {
                scores_[tile][habit.sense].add(habit.score, usual);
            }
        };
        std::ranges::for_each(glyph_habits, follow);
        if (side_view_) {
            std::ranges::for_each(side_view_habits, follow);
        }
        const auto is_used = [&](const GlyphHabit& habit) {
            return legend_.find(habit.glyphs).has_value();
        };
        if (std::ranges::all_of(course_notation, is_used) && !legend_.find("2")) {
            std::ranges::for_each(course_notation, follow);
            follow({"ABFGHIJLMNOQRSTUVWXYZ", Sense::enemy, 2});
        }
        if (is_drawn_as_wall(glyph)) {
            scores_[tile][Sense::wall].add(3, usual);
        } else if (looks_empty(tile)) {
            scores_[tile][Sense::floor].add(glyph == " " || glyph == "-1" ? 4 : 1.5, usual);
        }
    }

    void score_place(TileId tile) {
        const GlyphFacts& facts = facts_[tile];
        const bool fills = &facts == &*std::ranges::max_element(facts_, {}, &GlyphFacts::inside);
        const bool may_be_empty = looks_empty(tile);
        const bool has_other_floor = std::ranges::any_of(facts_, [&](const GlyphFacts& other) {
            return &other != &facts && other.inside > 0.05 && looks_empty(&other - facts_.data());
        });
        const auto drawn_wall = legend_.find("#");
        const bool has_drawn_wall = drawn_wall && facts_[*drawn_wall].border > 0.1;
        const bool is_ring =
            facts.border >= 0.8 && (!fills || has_other_floor || facts.inside < 0.5);
        if (is_ring && !may_be_empty && !has_drawn_wall) {
            scores_[tile][Sense::wall].add(4, "it rings the levels");
        } else if (side_view_ && facts.bottom >= 0.3 && facts.top < 0.5 &&
                   (!fills || has_other_floor) && !may_be_empty) {
            scores_[tile][Sense::wall].add(2.5, "it lies along the bottom of the levels");
        } else if (!side_view_ && !may_be_empty && !has_drawn_wall && is_ringed() &&
                   facts.border >= 0.15 && (!fills || has_other_floor)) {
            scores_[tile][Sense::wall].add(fills ? 1 : 2, "it is part of the levels' border");
        } else if (fills && (may_be_empty || !has_other_floor)) {
            scores_[tile][Sense::floor].add(side_view_ ? 3 : 1.5, "it fills most of the levels");
        }
    }

    /// Whether the border has a few glyphs of its own, and none that fills the inside.
    bool is_ringed() const {
        double share = 0;
        for (const GlyphFacts& facts : facts_) {
            share += facts.border > facts.inside ? facts.border : 0;
        }
        return share >= 0.9;
    }

    bool is_possible(TileId tile, Sense sense) const {
        const GlyphFacts& facts = facts_[tile];
        switch (sense) {
        case Sense::player:
            return facts.is_single() ||
                   (facts.cells > 0 && facts.levels_with_one == facts.levels_with_it &&
                    evidence_.clues[tile].senses.contains(sense));
        case Sense::exit:
        case Sense::key:
            return facts.has_at_most(side_view_ ? 3 : 6);
        case Sense::goal:
            return facts.border < 0.3 && !facts.is_background &&
                   (facts.inside < 0.3 || facts.has_at_most(6));
        case Sense::stairs_down:
        case Sense::stairs_up:
            return !side_view_ && facts.has_at_most(12);
        default:
            return is_of_ground(sense) ||
                   (facts.border < 0.3 &&
                    (sense == Sense::item || facts.inside < 0.3 || facts.has_at_most(6)));
        }
    }

    /// A thing is often drawn over the floor, and stops those who walk, so neither says much of a
    /// rare glyph.
    double score_of(TileId tile, Sense sense) const {
        const auto found = scores_[tile].find(sense);
        if (found == scores_[tile].end() || !is_possible(tile, sense)) {
            return 0;
        }
        const bool is_rare = facts_[tile].has_at_most(3) && !looks_empty(tile);
        if (is_rare && sense <= Sense::floor) {
            return found->second.weight * (facts_[tile].is_single() ? 0.15 : 0.35);
        }
        return found->second.weight * (sense == Sense::box && side_view_ ? 0.5 : 1);
    }

    /// The best sense other than the player.
    Sense best_sense(TileId tile) const {
        Sense best = Sense::floor;
        for (const auto& [sense, clue] : scores_[tile]) {
            if (sense != Sense::player && score_of(tile, sense) > score_of(tile, best)) {
                best = sense;
            }
        }
        return best;
    }

    /// The player's name stands near every glyph that the player can touch, so only one gets it.
    void choose_player() {
        std::optional<TileId> player;
        double best = least_score / 2;
        for (TileId tile = 0; tile < facts_.size(); ++tile) {
            const double own = score_of(tile, Sense::player);
            const double lead = own - score_of(tile, best_sense(tile)) / 2;
            if (own >= least_score && lead > best) {
                best = lead;
                player = tile;
            }
        }
        if (player) {
            readings_[*player] = {Sense::player, scores_[*player][Sense::player].why, true};
        }
    }

    void choose_sense(TileId tile) {
        const Sense sense = best_sense(tile);
        if (!readings_[tile].known && score_of(tile, sense) >= least_score) {
            readings_[tile] = {sense, scores_[tile][sense].why, true};
        }
    }

    bool has(Sense sense) const {
        return std::ranges::count(readings_, sense, &Reading::sense) > 0;
    }

    bool is_source_understood() const {
        return std::ranges::count_if(evidence_.clues, [](const GlyphClues& clues) {
                   return !clues.senses.empty();
               }) >= 2;
    }

    void choose_fallback_wall() {
        if (has(Sense::wall)) {
            return;
        }
        const auto ring = std::ranges::max_element(facts_, {}, &GlyphFacts::border);
        const std::string& ring_glyph = legend_.tiles[ring - facts_.begin()].glyph;
        const auto one = legend_.find("1");
        const bool is_small = evidence_.glyphs_used() <= small_legend;
        if (is_small && facts_.size() > 2 && ring->border > 0.97 && ring->inside < 0.6 &&
            (ring_glyph == "0" || ring_glyph == "-1")) {
            readings_[ring - facts_.begin()] = {Sense::wall, "it rings the levels", true};
        } else if (is_small && one && legend_.find("0") && !readings_[*one].known &&
                   (facts_.size() == 2 || facts_[*one].inside > 0.1)) {
            readings_[*one] = {Sense::wall, "it is the 1 among 0s", true};
        }
    }

    /// What the source does not explain is built of blocks if it joins others in rows.
    void read_side_view_shapes() {
        const bool has_solid = has(Sense::wall) || has(Sense::ground);
        for (TileId tile = 0; tile < facts_.size(); ++tile) {
            const GlyphFacts& facts = facts_[tile];
            Reading& reading = readings_[tile];
            if (!reading.known && facts.in_a_row * 2 > facts.cells && !facts.has_at_most(3)) {
                // Between ladders, a thin line is a rope.
                const bool is_rope =
                    has(Sense::ladder) && facts.stacked == 0 && facts.bottom == 0 && has_solid;
                reading = {is_rope ? Sense::ladder : Sense::wall, "it is joined to others in rows",
                           true};
            } else if (reading.sense == Sense::platform &&
                       (facts.border > 0.2 || facts.stacked * 4 > facts.cells || !has_solid)) {
                // Many games call their solid blocks platforms.
                reading.sense = Sense::wall;
            }
        }
    }

    /// With nothing else to go by, the glyphs that each level has once are its start and its exit.
    void choose_single_glyphs() {
        if (evidence_.glyphs_used() > small_legend || !has(Sense::wall)) {
            return;
        }
        std::vector<TileId> singles;
        for (TileId tile = 0; tile < facts_.size(); ++tile) {
            // A number that the source never looks for is left over, or is scenery.
            const bool is_ignored = is_source_understood() && evidence_.clues[tile].names.empty() &&
                                    model::glyph_number(legend_[tile].glyph);
            if (!readings_[tile].known && facts_[tile].is_single() && !is_ignored) {
                singles.push_back(tile);
            }
        }
        std::ranges::sort(singles, {}, [&](TileId tile) {
            return std::tuple(-score_of(tile, Sense::player), score_of(tile, best_sense(tile)),
                              -facts_[tile].levels_with_one, legend_[tile].glyph);
        });
        const std::string why = "each level has it once";
        if (!singles.empty() && !has(Sense::player) &&
            (singles.size() <= 3 || score_of(singles.front(), Sense::player) > 0)) {
            readings_[singles.front()] = {Sense::player, why, true};
            singles.erase(singles.begin());
        }
        const bool has_way_out = has(Sense::exit) || has(Sense::goal) || has(Sense::door) ||
                                 has(Sense::stairs_down) || has(Sense::stairs_up);
        const auto usual = std::ranges::find_if(
            singles, [&](TileId tile) { return score_of(tile, Sense::exit) > 0; });
        if (!has_way_out && (usual != singles.end() || singles.size() == 1)) {
            readings_[usual != singles.end() ? *usual : singles.front()] = {Sense::exit, why, true};
        }
    }

    /// A maze with no way out, whose corridors hold dots beside its spaces, is won by eating them.
    void read_dots() {
        const auto dot = legend_.find(".");
        if (side_view_ || !dot || !legend_.find(" ") || readings_[*dot].sense != Sense::floor ||
            has(Sense::exit) || has(Sense::goal) || has(Sense::stairs_down) ||
            has(Sense::stairs_up)) {
            return;
        }
        std::vector<bool> solid;
        for (const Reading& reading : readings_) {
            solid.push_back(reading.sense == Sense::wall);
        }
        if (facts_[*dot].inside > 0.15 &&
            confinement_of(project_, *dot, solid).in_corridors > 0.5) {
            readings_[*dot] = {Sense::item, "dots line the corridors, and there is no exit", true};
        }
    }

    const model::Project& project_;
    const model::Legend& legend_;
    const Evidence& evidence_;
    const std::vector<GlyphFacts>& facts_;
    bool side_view_;
    std::vector<SenseScores> scores_;
    Readings readings_;
};

} // namespace

Readings read_glyphs(const model::Project& project, const Evidence& evidence, bool side_view) {
    return GlyphReader(project, evidence, side_view).read();
}

} // namespace phasewright::storage
