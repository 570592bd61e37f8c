#include "solver/answers.h"

#include <optional>

#include "rules/rule.h"
#include "rules/targets/target.h"
#include "solver/options.h"

namespace sponno {
namespace {

bool needs_the_rules(const Show& show) {
    using Kind = Show::Kind;
    return show.kind == Kind::targets || show.kind == Kind::baggage || show.kind == Kind::skirmishers ||
           show.kind == Kind::zone || show.kind == Kind::options;
}

void answer(const Scene& scene, const Position& position, const Show& show, Answers& answers) {
    const ElementId id = show.element;
    const Rulebook rules = scene.rulebook();
    if (show.kind == Show::Kind::options) {
        if (!answers.options.contains(id)) answers.options[id] = contact_options(position, rules, id);
    } else if (show.kind == Show::Kind::zone) {
        // An author may show a zone that the scene does not judge.
        const Rulebook all(scene.edition, scene.units());
        std::vector<Patch>& zones = answers.zones[id] = {};
        for (const Rule* rule : all.restrictions()) {
            if (auto patch = rule->held_by(position, all, id)) zones.push_back(std::move(*patch));
        }
    } else {
        answers.choices[id] = choose_target(position, id, rules, {});
    }
}

}  // namespace

void answer_figures(const Scene& scene, Outcome& outcome) {
    for (const Figure& figure : scene.figures) {
        if (!figure.show) continue;
        const std::size_t played = moves_played(outcome, figure);
        std::optional<Position> position;
        for (const Show& show : *figure.show) {
            if (!needs_the_rules(show)) continue;
            if (!position) position.emplace(scene, elements_after(scene, outcome, played));
            answer(scene, *position, show, outcome.answers[played]);
        }
    }
}

}  // namespace sponno
