#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "model/has.h"
#include "report/rule_words.h"
#include "report/words.h"

namespace sponno {
namespace {

class Reason {
public:
    Reason(const Scene& scene, const MoveOutcome& move)
        : scene_(scene),
          move_(move),
          entry_(entry_of(scene, move)),
          words_(scene.words()),
          ruler_(scene.ruler(*move.edition)),
          who_{"who", name(move.element)} {}

    std::string tell() {
        if (is_overruled(scene_, move_)) tell_ruling(*entry_.ruling);
        for (const Breach& breach : move_.breaches) add(breach_reason(scene_, move_, breach));
        const Verdict verdict = move_.solver_verdict;
        if (move_.choice && (verdict != Verdict::illegal || move_.rule == rule::spontaneous_target))
            tell_target(*move_.choice);
        if (move_.doubt) add(breach_reason(scene_, move_, *move_.doubt));
        if (verdict == Verdict::undecided && !move_.doubt) say("report.move.crowded", {who_});
        if (verdict == Verdict::legal || verdict == Verdict::unjudged) tell_move();
        if (verdict == Verdict::unjudged) say("report.umpire.none");
        tell_memory();
        if (entry_.edition) add(waived_words(scene_, entry_));
        return std::move(text_);
    }

private:
    [[nodiscard]] const std::string& name(ElementId id) const { return scene_.elements[id].name; }

    [[nodiscard]] std::string names(const std::vector<ElementId>& ids) const {
        std::vector<std::string> all;
        all.reserve(ids.size());
        for (const ElementId id : ids) all.push_back(name(id));
        return words_.list(all);
    }

    void add(const std::string& sentence) { text_ += (text_.empty() || sentence.empty() ? "" : " ") + sentence; }
    void say(std::string_view key, std::initializer_list<Filler> fillers = {}) { add(words_.say(key, fillers)); }

    void tell_ruling(const Ruling& ruling) {
        say(ruling.page.empty() ? "report.umpire.rules" : "report.umpire.page",
            {{"verdict", verdict_name(words_, ruling.verdict)}, {"page", ruling.page}});
        const auto last = static_cast<unsigned char>(ruling.because.empty() ? '.' : ruling.because.back());
        add(ruling.because + (std::isalnum(last) != 0 ? "." : ""));
        if (move_.solver_verdict != move_.verdict) {
            say("report.umpire.differs", {{"verdict", verdict_name(words_, move_.solver_verdict)}});
        }
    }

    void tell_memory() {
        std::vector<std::string> titles;
        for (const RuleId id : move_.applied) {
            const bool pushes = id == rule::outcome_recoil && (!move_.effects.empty() || !move_.breaches.empty());
            if (pushes) say("report.effect.pushing-recalled");
            if (move_.edition->rule(id).source == RuleSource::recalled)
                titles.push_back(rule_as_told(scene_, *move_.edition, id).title);
        }
        if (!titles.empty()) say("report.rests-on-memory", {{"rules", words_.list(titles)}});
    }

    void tell_baggage(const BaggageRoute& route) {
        const Filler corridor{"corridor", setting_words(scene_, *move_.edition, rule::spontaneous_baggage, "corridor")};
        const Filler baggage{"baggage", name(route.baggage)};
        if (route.open()) {
            say("report.target.baggage", {who_, {"target", name(*move_.target())}, corridor});
        } else if (route.screen) {
            say("report.target.baggage-screened",
                {baggage, {"terrain", thing_words(scene_, {Thing::Kind::terrain, *route.screen})}});
        } else if (!route.visible) {
            say("report.target.baggage-hidden", {baggage});
        } else {
            say("report.target.baggage-guarded", {{"enemy", name(route.blockers.front())}, corridor});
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
            add(words_.count("report.target.skirmishers", skirmishers.size(), {{"enemies", names(skirmishers)}}));
        }
        if (target == nullptr) return;
        const Filler chosen{"target", name(target->element)};
        const double least = target->distance();
        if (choice.closest.size() > 1) {
            say("report.target.tie", {{"enemies", names(choice.closest)}, {"length", ruler_.length(least)}});
        } else if (runner_up != nullptr) {
            say("report.target.closer", {chosen,
                                         {"length", ruler_.length(least, runner_up->distance())},
                                         {"other", ruler_.length(runner_up->distance(), least)},
                                         {"rival", name(runner_up->element)}});
        } else {
            say("report.target.closest", {chosen, {"length", ruler_.length(least)}});
        }
    }

    void tell_target(const TargetChoice& choice) {
        const std::vector<ElementId>& ignored = entry_.as<SpontaneousAdvance>()->ignore;
        if (!ignored.empty()) say("report.target.ignores", {who_, {"enemies", names(ignored)}});
        if (choice.baggage) tell_baggage(*choice.baggage);
        if (!choice.baggage || !choice.baggage->open()) tell_closest(choice);
        if (choice.target && choice.closest.size() > 1) {
            say(move_.tie_unchosen ? "report.target.first-listed" : "report.target.chosen",
                {{"target", name(*choice.target)}});
        }
    }

    [[nodiscard]] Filler ending() const {
        if (!move_.contact) return {"contact", ""};
        const auto [enemy, edge] = *move_.contact;
        return {"contact",
                words_.say("report.move.contact", {{"enemy", name(enemy)}, {"edge", edge_words(words_, edge)}})};
    }

    [[nodiscard]] std::string manner() const {
        if (entry_.as<Contraction>() != nullptr) return words_.say("report.move.contracting");
        if (entry_.as<Expansion>() != nullptr) return words_.say("report.move.expanding");
        if (has(move_.applied, rule::group_column)) return words_.say("report.move.in-column");
        return entry_.group ? words_.say("report.move.with-group") : "";
    }

    void tell_stops() {
        std::vector<std::string> deeds;
        const auto did = [&](std::string_view key, Filler filler) {
            deeds.push_back(words_.say(key, {std::move(filler)}));
        };
        std::vector<std::string> blockers;
        for (const Thing thing : move_.stopped_by) {
            const bool met_in_line = move_.contact && thing == Thing{Thing::Kind::element, move_.contact->first};
            if (!met_in_line) blockers.push_back(thing_words(scene_, thing));
        }
        if (!blockers.empty()) did("report.move.stopped", {"things", words_.list(blockers)});
        if (move_.aligned_with) did("report.move.aligns", {"friend", name(*move_.aligned_with)});
        if (has(move_.applied, rule::spontaneous_deviate)) did("report.move.goes-round", {});
        if (const auto other = move_.squared_up_on) {
            const bool friendly = scene_.elements[*other].side == scene_.elements[move_.element].side;
            did(friendly ? "report.move.squares-behind" : "report.move.squares-on", {"other", name(*other)});
        } else if (move_.supports && !move_.path.steps.empty()) {
            did("report.move.comes-level", {"friend", name(*move_.supports)});
        }
        if (!deeds.empty()) say("report.move.deeds", {{"deeds", words_.list(deeds)}});
        if (move_.held_up_by) say("report.move.held-up", {{"friend", name(*move_.held_up_by)}});
        if (move_.unreduced_end) {
            say("report.move.reduced",
                {{"length", Ruler{words_, LengthUnit::paces, ruler_.pace}.length(move_.reduction)}});
        }
    }

    void tell_deed() {
        const Filler distance{"distance", distance_words(scene_, move_)};
        if (const auto* outcome = entry_.as<OutcomeMove>()) {
            say(fmt::format("report.outcome.{}", keyword(outcome->outcome)),
                {who_,
                 {"length", distance.text},
                 ending(),
                 {"enemy", move_.contact ? name(move_.contact->first) : ""}});
        } else if (!move_.path.steps.empty()) {
            say(move_.choice ? "report.move.advances" : "report.move.moves",
                {who_, distance, ending(), {"manner", manner()}});
        } else if (move_.choice && move_.contact) {
            say("report.move.stays-fighting", {who_});
        } else if (move_.supports) {
            say("report.move.stays-supporting", {who_, {"friend", name(*move_.supports)}});
        } else {
            say("report.move.stays", {who_});
        }
    }

    void tell_move() {
        tell_deed();
        tell_stops();
        // One remark for each rule: on the last of its ground that the move met.
        for (const RuleId id : move_.applied) {
            const auto last =
                std::find_if(move_.met.rbegin(), move_.met.rend(), [&](const Patch& p) { return p.rule == id; });
            if (last != move_.met.rend()) add(patch_remark(scene_, move_, *last));
            if (id != rule::move_square_up || !move_.squared_up_on) add(applied_remark(scene_, move_, id));
        }
        std::vector<ElementId> pushed;
        for (const Effect& effect : move_.effects) {
            if (effect.cause == Effect::Cause::pushed) pushed.push_back(effect.element);
            if (effect.cause == Effect::Cause::conformed)
                say("report.effect.conformed", {{"enemy", name(effect.element)}});
        }
        if (!pushed.empty()) say("report.effect.pushed", {{"friends", names(pushed)}});
    }

    const Scene& scene_;
    const MoveOutcome& move_;
    const Move& entry_;
    const Wording& words_;
    Ruler ruler_;
    Filler who_;
    std::string text_;
};

}  // namespace

std::string reason(const Scene& scene, const MoveOutcome& move) { return Reason(scene, move).tell(); }

}  // namespace sponno
