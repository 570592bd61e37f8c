#include "solver/play.h"

#include "rules/target.h"
#include "solver/expectations.h"
#include "solver/group_move.h"
#include "solver/single_move.h"
#include "solver/spontaneous.h"

namespace sponno {
namespace {

Element after_move(Element element, const MoveOutcome& outcome) {
    element.pose = outcome.path.end();
    element.moved = true;
    element.advanced = element.advanced || outcome.choice.has_value();
    return element;
}

class Bound {
public:
    explicit Bound(const Scene& scene) : position_(scene) {}

    void play(const Move& move, std::size_t entry) {
        before_.clear();
        if (move.group && !move.spontaneous) {
            finish(move, entry, play_group(position_, move));
        } else {
            for (const ElementId id : move.movers) {
                const Mover mover{position_, id, *move.edition};
                finish(
                    move, entry,
                    {move.spontaneous ? play_spontaneous(mover, move) : outcome_of(mover, judge_drawn(mover, move))});
            }
        }
        // Within a what-if, each element's advance still sees the ones before it.
        if (move.what_if) {
            for (const auto& [id, element] : before_) position_.replace(id, element);
        }
    }

    Outcome take() { return std::move(outcome_); }

private:
    void finish(const Move& move, std::size_t entry, std::vector<MoveOutcome> outcomes) {
        for (MoveOutcome& outcome : outcomes) {
            if (move.to && move.path) apply_rule(outcome, RuleId::move_end);
        }
        compare_with_expected(position_, move, outcomes);
        for (MoveOutcome& outcome : outcomes) {
            outcome.entry = entry;
            outcome.edition = move.edition;
            if (outcome.verdict == Verdict::legal) {
                before_.emplace_back(outcome.element, position_[outcome.element]);
                position_.replace(outcome.element, after_move(position_[outcome.element], outcome));
                outcome.played = !move.what_if;
            }
            outcome_.moves.push_back(std::move(outcome));
        }
    }

    Position position_;
    Outcome outcome_;
    std::vector<std::pair<ElementId, Element>> before_;  ///< Those that the current entry has moved, as they were.
};

}  // namespace

Outcome play(const Scene& scene) {
    if (scene.moves.empty()) return {};
    Bound bound(scene);
    for (std::size_t entry = 0; entry < scene.moves.size(); ++entry) bound.play(scene.moves[entry], entry);
    return bound.take();
}

std::size_t moves_played(const Outcome& outcome, const Figure& figure) {
    const auto& moves = outcome.moves;
    const auto end = std::partition_point(moves.begin(), moves.end(),
                                          [&](const MoveOutcome& move) { return move.entry < figure.after; });
    // The elements of a group that keeps its shape move at once, so only an advance can be shown part-way.
    for (auto move = end; figure.after_element && move != moves.begin() && (move - 1)->entry + 1 == figure.after;
         --move) {
        if ((move - 1)->element == *figure.after_element && (move - 1)->choice) {
            return static_cast<std::size_t>(move - moves.begin());
        }
    }
    return static_cast<std::size_t>(end - moves.begin());
}

std::vector<Element> elements_after(const Scene& scene, const Outcome& outcome, std::size_t count) {
    std::vector<Element> elements = scene.elements;
    for (std::size_t i = 0; i < std::min(count, outcome.moves.size()); ++i) {
        const MoveOutcome& move = outcome.moves[i];
        if (move.played) elements[move.element] = after_move(elements[move.element], move);
    }
    return elements;
}

TargetChoice target_choice_after(const Scene& scene, const Outcome& outcome, std::size_t count, ElementId mover) {
    return choose_target(Position(scene, elements_after(scene, outcome, count)), mover, *scene.edition, {});
}

}  // namespace sponno
