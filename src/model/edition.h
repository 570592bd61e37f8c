#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "model/keywords.h"
#include "model/palette.h"
#include "model/wording.h"

namespace sponno {

/// One kind of troops, whatever its grade.
struct Troop {
    std::string code;                                      ///< "Wb"
    std::string name;                                      ///< "warband"
    std::array<double, 2> depth{};                         ///< mm, by `Scale`.
    std::map<char, std::array<double, 2>> depth_by_grade;  ///< Where a grade is based differently.
    double move = 0;                                       ///< Paces in good going.
    bool skirmisher = false;
    bool baggage = false;
    /// Codes of the friends that it may pass through, straight ahead or back, facing the same or the opposite way.
    std::vector<std::string> passes_through;
    /// Whether each figure has been checked against a published source.
    std::array<bool, 2> depth_verified{};
    bool move_verified = false;
};

/// A rule in words, for verdicts, the index of rules and the summary sheet.
struct RuleText {
    std::string title;    ///< A few words, such as "Straight in a gap".
    std::string summary;  ///< What the rule requires.
    std::string ruling;   ///< Our reading where the published rule is silent; may be empty.
    std::string page;     ///< The rulebook's page, such as "20"; empty if the whole rule is a ruling.
};

enum class GapRule { straight, no_entry };

/// The figures and wording of one version of the rules.
struct Edition {
    std::string id;     ///< "dbm-3.0"
    std::string title;  ///< "DBM 3.0"
    std::string note;
    Wording words;
    Palette colours;
    std::array<double, 2> base_width{};                  ///< mm, by `Scale`.
    std::array<std::array<double, 2>, 2> fifty_paces{};  ///< mm, by `Scale` and then `Measure`.
    std::vector<Troop> troops;
    std::map<char, double> grade_bonus;  ///< Paces added to the move, for each grade that exists.
    bool grade_bonus_verified = false;
    bool interpenetration_verified = false;
    GapRule gaps = GapRule::straight;
    double baggage_corridor = 0;  ///< Paces either side of the route.
    double corner_reduction = 0;  ///< Paces.
    std::array<RuleText, rule_count> rules;
    std::vector<std::string> not_judged;

    [[nodiscard]] const RuleText& text(RuleId id) const { return rules[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const Troop* troop(std::string_view code) const {
        for (const Troop& each : troops) {
            if (each.code == code) return &each;
        }
        return nullptr;
    }
};

/// What the game's units come to on one table, in mm.
struct Units {
    double base_width = 0;
    double pace = 0;
};

inline Units units_of(const Edition& edition, Scale scale, Measure measure) {
    const auto index = static_cast<std::size_t>(scale);
    return {edition.base_width[index], edition.fifty_paces[index][static_cast<std::size_t>(measure)] / 50};
}

}  // namespace sponno
