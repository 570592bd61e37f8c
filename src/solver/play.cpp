#include "solver/play.h"

#include "solver/answers.h"
#include "solver/expectations.h"
#include "solver/group/group_move.h"
#include "solver/single_move.h"
#include "solver/spontaneous/order.h"
#include "solver/table.h"

namespace sponno {
namespace {

/// Puts the umpire's verdict in place of the solver's.
void overrule(MoveOutcome& outcome, const Ruling& ruling) {
    outcome.verdict = ruling.verdict;
    if (ruling.verdict != Verdict::unjudged) return;
    outcome.solver_verdict = Verdict::unjudged;
    outcome.breaches.clear();
    outcome.applied.clear();
    outcome.met.clear();
    outcome.doubt.reset();
    outcome.rule.reset();
    outcome.proper_path.reset();
    outcome.proof = Proof::exact;
}

class Game {
public:
    explicit Game(const Scene& scene) : scene_(scene), table_(scene) {}

    void play(std::size_t entry) {
        const Move& move = scene_.moves[entry];
        if (move.as<NewBound>() != nullptr) {
            table_.begin_bound();
            ++outcome_.last_bound;
            return;
        }
        table_.settle();
        table_.use(*move.edition);
        const Rulebook rules = scene_.rulebook(move);
        if (const auto* advance = move.as<SpontaneousAdvance>()) {
            const bool by_ranks = scene_.format > 1 && !advance->ordered;
            for (MoveOutcome& outcome : advance_in_turn(table_, rules, move, by_ranks)) {
                const ElementId id = outcome.element;
                finish(entry, rules, {{std::move(outcome)}, id});
            }
        } else {
            finish(entry, rules, solve(rules, move));
        }
        if (move.what_if) table_.take_back_to(0);
    }

    Outcome take() { return std::move(outcome_); }

private:
    [[nodiscard]] GroupOutcome solve(const Rulebook& rules, const Move& move) const {
        if (move.group) return play_group(table_.position(), rules, move);
        const Mover mover{table_.position(), rules, move.movers.front()};
        return {{outcome_of(mover, judge_drawn(mover, move))}, mover.id};
    }

    /// Records and plays the moves of elements that go at once.
    void finish(std::size_t entry, const Rulebook& rules, GroupOutcome moved) {
        const Move& move = scene_.moves[entry];
        for (MoveOutcome& outcome : moved.members) {
            outcome.entry = entry;
            outcome.bound = outcome_.last_bound;
            if (move.to && move.path) apply_rule(rules, outcome, rule::move_end);
            if (move.ruling) overrule(outcome, *move.ruling);
            outcome.played = stands(outcome) && !move.what_if;
        }
        compare_with_expected(table_.position(), move, moved.members, moved.guide);
        for (MoveOutcome& outcome : moved.members) {
            if (stands(outcome)) table_.play(move, outcome);
            outcome_.moves.push_back(std::move(outcome));
        }
    }

    const Scene& scene_;
    Table table_;
    Outcome outcome_;
};

}  // namespace

Outcome play(const Scene& scene) {
    Outcome outcome;
    if (!scene.moves.empty()) {
        Game game(scene);
        for (std::size_t entry = 0; entry < scene.moves.size(); ++entry) game.play(entry);
        outcome = game.take();
    }
    answer_figures(scene, outcome);
    return outcome;
}

}  // namespace sponno
