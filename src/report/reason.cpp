#include <fmt/core.h>

#include "report/words.h"

namespace sponno {
namespace {

class Reason {
public:
    Reason(const Scene& scene, const MoveOutcome& move)
        : scene_(scene), move_(move), entry_(scene.moves[move.entry]), who_(name(move.element)) {}

    std::string tell() {
        for (const Breach& breach : move_.breaches) say(breach_words(scene_, move_, breach));
        if (move_.choice && (move_.verdict != Verdict::illegal || move_.rule == RuleId::spontaneous_target)) {
            tell_target(*move_.choice);
        }
        if (move_.verdict == Verdict::undecided && !move_.rule) {
            say(fmt::format("The ground round {} is too crowded for the search to finish. Write the steps with `path`.",
                            who_));
        }
        if (move_.verdict == Verdict::legal) tell_move();
        return std::move(text_);
    }

private:
    [[nodiscard]] const std::string& name(ElementId id) const { return scene_.elements[id].name; }

    [[nodiscard]] std::string names(const std::vector<ElementId>& ids) const {
        std::vector<std::string> all;
        all.reserve(ids.size());
        for (const ElementId id : ids) all.push_back(name(id));
        return list_words(all);
    }

    void say(const std::string& sentence) { text_ += (text_.empty() ? "" : " ") + sentence; }

    void tell_baggage(const BaggageRoute& route) {
        const std::string corridor = figure_text(move_.edition->baggage_corridor);
        if (route.open()) {
            say(fmt::format("{}'s target is the baggage {}: no known enemy is within {}p of the route.", who_,
                            name(*move_.target()), corridor));
        } else if (!route.visible) {
            say(fmt::format("The baggage {} is hidden{}.", name(route.baggage),
                            route.screen ? " by " + thing_words(scene_, {Thing::Kind::terrain, *route.screen}) : ""));
        } else {
            say(fmt::format("{} is within {}p of the route to the baggage.", name(route.blockers.front()), corridor));
        }
    }

    void tell_closest(const TargetChoice& choice) {
        const Candidate* target = nullptr;
        const Candidate* runner_up = nullptr;
        std::vector<ElementId> skirmishers;
        for (const Candidate& candidate : choice.candidates) {
            if (candidate.element == choice.target) {
                target = &candidate;
            } else if (candidate.ignored == Ignored::no && runner_up == nullptr) {
                runner_up = &candidate;
            } else if (candidate.ignored == Ignored::skirmisher && target == nullptr) {
                skirmishers.push_back(candidate.element);
            }
        }
        if (!skirmishers.empty()) {
            say(fmt::format("{} {} ignored: neither directly ahead nor within a base width of a flank or the rear.",
                            (skirmishers.size() == 1 ? "The skirmisher " : "The skirmishers ") + names(skirmishers),
                            skirmishers.size() == 1 ? "is" : "are"));
        }
        if (target == nullptr) return;
        const std::string measure = figure_text(target->distance()) + " mm between the furthest front corners";
        if (choice.closest.size() > 1) {
            say(fmt::format("{} are equally close, at {}.", names(choice.closest), measure));
        } else if (runner_up != nullptr) {
            say(fmt::format("{} is closest: {}, against {} mm for {}.", name(target->element), measure,
                            figure_text(runner_up->distance()), name(runner_up->element)));
        } else {
            say(fmt::format("{} is closest: {}.", name(target->element), measure));
        }
    }

    void tell_target(const TargetChoice& choice) {
        if (!entry_.ignore.empty()) say(fmt::format("The author has {} ignore {}.", who_, names(entry_.ignore)));
        if (choice.baggage) tell_baggage(*choice.baggage);
        if (!choice.baggage || !choice.baggage->open()) tell_closest(choice);
        if (!choice.target) {
            say(fmt::format("{} has no enemy to advance on.", who_));
        } else if (choice.closest.size() > 1) {
            say(move_.tie_unchosen
                    ? fmt::format("The owner may choose; {} is taken as the first listed.", name(*choice.target))
                    : fmt::format("The owner chooses {}.", name(*choice.target)));
        }
    }

    [[nodiscard]] std::string ending() const {
        if (!move_.contact) return {};
        const auto [enemy, edge] = *move_.contact;
        const bool flank = edge == Edge::left || edge == Edge::right;
        return fmt::format(" into contact with {}'s {}{}", name(enemy), keyword(edge), flank ? " flank" : "");
    }

    void tell_stops() {
        std::vector<std::string> deeds;
        std::vector<std::string> blockers;
        for (const Thing thing : move_.stopped_by) {
            const bool met_in_line = move_.contact && thing == Thing{Thing::Kind::element, move_.contact->first};
            if (!met_in_line) blockers.push_back(thing_words(scene_, thing));
        }
        if (!blockers.empty()) deeds.push_back("is stopped by " + list_words(blockers));
        if (move_.aligned_with) deeds.push_back("pivots back to face as " + name(*move_.aligned_with) + " does");
        if (std::count(move_.applied.begin(), move_.applied.end(), RuleId::spontaneous_deviate) > 0) {
            deeds.emplace_back("shifts aside to go round");
        }
        if (!deeds.empty()) say("It " + list_words(deeds) + '.');
        if (move_.unreduced_end) {
            say(fmt::format("It goes {}p less, so as not to end front corner to front corner with a friend.",
                            figure_text(move_.reduction / scene_.units().pace)));
        }
    }

    void tell_move() {
        if (move_.path.steps.empty()) {
            say(move_.choice && move_.contact ? who_ + " is already in contact, and stays."
                                              : who_ + " stays where it is.");
        } else {
            const char* manner = entry_.contract                 ? " as the group contracts into a column"
                                 : entry_.group && !move_.choice ? " with its group"
                                                                 : "";
            say(fmt::format("{} {} {}{}{}.", who_, move_.choice ? "advances" : "moves", distance_words(move_), ending(),
                            manner));
        }
        tell_stops();
        if (move_.gaps.empty()) return;
        const Gap& gap = move_.gaps.back();
        say(gap.started_in ? fmt::format("It starts in {}, which does not bind it.", gap_words(scene_, gap))
                           : fmt::format("It goes straight while in {}.", gap_words(scene_, gap)));
    }

    const Scene& scene_;
    const MoveOutcome& move_;
    const Move& entry_;
    const std::string& who_;
    std::string text_;
};

}  // namespace

std::string reason(const Scene& scene, const MoveOutcome& move) { return Reason(scene, move).tell(); }

}  // namespace sponno
