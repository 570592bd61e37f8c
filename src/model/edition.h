#pragma once

#include <array>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/going.h"
#include "model/keywords.h"
#include "model/palette.h"
#include "model/rule_id.h"
#include "model/wording.h"

namespace sponno {

/// One kind of troops, whatever its grade.
struct Troop {
    std::string code;                                      ///< "Wb"
    std::string name;                                      ///< "warband"
    std::array<double, 2> depth{};                         ///< mm, by `Scale`.
    std::map<char, std::array<double, 2>> depth_by_grade;  ///< Where a grade is based differently.
    ByGoing move;                                          ///< Paces. There is always a figure for good going.
    std::map<char, ByGoing> move_by_grade;                 ///< In place of `move` and the grade's bonus.
    bool skirmisher = false;
    bool baggage = false;
    bool never_turns = false;   ///< To face an enemy.
    bool never_pushed = false;  ///< By a friend who recoils.
    /// Codes of the friends that it may pass through, straight ahead or back, facing the same or the opposite way.
    std::vector<std::string> passes_through;
    /// Whether each figure has been checked against a published source.
    std::array<bool, 2> depth_verified{};
    bool move_verified = false;
};

/// A length in any of the game's units. A setting that is an angle is held as `mm`.
struct Length {
    double mm = 0;
    double paces = 0;
    double base_widths = 0;
};

/// What a rule rests on: a published page; our reading where those are silent; or memory, unchecked.
enum class RuleSource { page, ruling, recalled };
template <>
inline constexpr auto keywords<RuleSource> = word_list("page", "ruling", "recalled");

class Rule;

/// One rule as an edition has it.
struct EditionRule {
    RuleId id;
    const Rule* restriction = nullptr;  ///< What it does to a move, unless the solver plays it out itself.
    bool in_force = true;
    int from_format = 1;  ///< In a scene of an older format it only gives a warning.
    std::map<std::string, Length, std::less<>> settings;

    RuleSource source = RuleSource::ruling;
    std::string page;     ///< The rulebook's page, such as "20", if that is known.
    std::string section;  ///< The heading that it stands under in a summary.
    std::string title;    ///< A few words, such as "Straight in a gap".
    std::string summary;  ///< What the rule requires.
    std::string ruling;   ///< Our reading where the published rule is silent; may be empty.
    std::string topic;    ///< What is not judged without it, such as "threat zones"; or empty, for its title.
    /// Phrases for each way to break it and each kind of ground that it marks, by keys such as "hits.reason".
    std::map<std::string, std::string, std::less<>> words;
};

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
    std::vector<EditionRule> rules;  ///< In the order in which a report leads with them, those left out included.
    std::vector<std::string> not_judged;

    [[nodiscard]] const EditionRule* find_rule(std::string_view name) const {
        for (const EditionRule& each : rules) {
            if (each.id.text == name) return &each;
        }
        return nullptr;
    }
    /// Every edition lists every rule that the engine can name, so any other is a fault in the program.
    [[nodiscard]] const EditionRule& rule(RuleId id) const {
        const EditionRule* found = find_rule(id.text);
        if (found == nullptr) throw std::logic_error("there is no rule " + std::string(id.text));
        return *found;
    }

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

    [[nodiscard]] double mm(const Length& length) const {
        return length.mm + length.paces * pace + length.base_widths * base_width;
    }
};

inline Units units_of(const Edition& edition, Scale scale, Measure measure) {
    const auto index = static_cast<std::size_t>(scale);
    return {edition.base_width[index], edition.fifty_paces[index][static_cast<std::size_t>(measure)] / 50};
}

}  // namespace sponno
