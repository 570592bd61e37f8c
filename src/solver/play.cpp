#include "solver/play.h"

#include "model/has.h"
#include "solver/answers.h"
#include "solver/expectations.h"
#include "solver/group/group_move.h"
#include "solver/outcome/outcome_move.h"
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
            GroupOutcome moved = solve(rules, move);
            warn(move, moved);
            finish(entry, rules, std::move(moved));
        }
        if (move.what_if) table_.take_back_to(0);
    }

    Outcome take() { return std::move(outcome_); }

private:
    [[nodiscard]] GroupOutcome solve(const Rulebook& rules, const Move& move) const {
        const Position& position = table_.position();
        const ElementId first = move.movers.front();
        if (const auto* outcome = move.as<OutcomeMove>()) {
            return {{play_outcome({position, rules, first, Manner::outcome}, outcome->outcome)}, first};
        }
        if (!move.group)
            return {{outcome_of({position, rules, first}, judge_drawn({position, rules, first}, move))}, first};

        GroupOutcome moved = play_group(position, rules, move);
        // In format 1 a column may still wheel as a rigid block, where only that is legal.
        if (scene_.format > 1 || stands(moved.members.front()) ||
            !has(moved.members.front().applied, rule::group_column))
            return moved;
        Move rigid = move;
        rigid.waive.push_back(rule::group_column);
        GroupOutcome block = play_group(position, scene_.rulebook(rigid), move);
        return stands(block.members.front()) ? block : moved;
    }

    /// Notes the rules that a legal move would break in a scene of a newer format.
    void warn(const Move& move, GroupOutcome& moved) const {
        std::vector<RuleId> waived = scene_.waive;
        waived.insert(waived.end(), move.waive.begin(), move.waive.end());
        std::vector<RuleId> newer = scene_.too_new(*move.edition);
        std::erase_if(newer, [&](RuleId id) { return has(waived, id); });
        if (newer.empty() || move.ruling || !stands(moved.members.front()) || move.as<OutcomeMove>() != nullptr) return;

        const Rulebook rules(move.edition, units_of(*move.edition, scene_.scale, scene_.measure), waived);
        const auto is_newer = [&](const Breach& breach) { return has(newer, breach.rule); };
        std::vector<Member> party;
        for (const MoveOutcome& member : moved.members) party.push_back({member.element, member.path.end()});
        // Judging the same steps is quick, and only if they break one need another way be looked for.
        const auto would_break = [&](const MoveOutcome& member) {
            const Mover mover{table_.position(), rules, member.element, Manner::alone,
                              move.group ? party : std::span<const Member>()};
            const std::vector<Breach> breaches = judge_path(mover, member.path).judgement.breaches;
            return std::any_of(breaches.begin(), breaches.end(), is_newer);
        };
        if (std::none_of(moved.members.begin(), moved.members.end(), would_break)) return;
        GroupOutcome anew = solve(rules, move);
        for (Breach& breach : anew.members.front().breaches) {
            if (is_newer(breach)) moved.members.front().warnings.push_back(std::move(breach));
        }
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
