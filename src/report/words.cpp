#include "report/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/has.h"
#include "report/rule_words.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

/// mm or degrees. Less than this would be printed as nothing.
constexpr double unseen = 0.05;

std::string side_words(const Wording& words, double rightward) {
    return words.say(rightward > 0 ? "report.step.right" : "report.step.left");
}

std::string pivot_point(const Wording& words, const Motion& motion) {
    const Point about = motion.from.to_own(motion.about.value_or(motion.from.at));
    if (std::abs(about.x) < unseen) return words.say("report.step.about-centre");
    return words.say(about.y > -unseen ? "report.step.about-front" : "report.step.about-rear",
                     {{"side", side_words(words, about.x)}});
}

/// An edition's list may be older than a rule that now covers one of its topics.
std::vector<std::string> topics_left_out(const Edition& edition, const std::vector<RuleId>& waived) {
    std::vector<std::string> topics = edition.not_judged;
    const auto is_judged = [&](const EditionRule& rule) { return rule.in_force && !has(waived, rule.id); };
    for (const EditionRule& rule : edition.rules) {
        if (rule.topic.empty() && !has(waived, rule.id)) continue;
        const std::string& topic = rule.topic.empty() ? rule.title : rule.topic;
        // Rules that have one topic are each other's alternatives.
        const bool covered = std::any_of(edition.rules.begin(), edition.rules.end(), [&](const EditionRule& other) {
            return !other.topic.empty() && other.topic == rule.topic && is_judged(other);
        });
        std::erase_if(topics, [&](const std::string& listed) { return same_word(listed, topic); });
        if (!covered) topics.push_back(topic);
    }
    return topics;
}

std::string not_judged_sentence(const Wording& words, const std::vector<std::string>& topics) {
    return topics.empty() ? "" : words.say("report.not-judged", {{"topics", words.list(topics)}});
}

}  // namespace

std::string figure_text(double value) {
    // The nudge keeps a figure that lies on a half from depending on rounding error.
    const long long tenths = std::llround(value * 10 + std::copysign(1e-6, value));
    const std::string whole = fmt::format("{}{}", tenths < 0 ? "-" : "", std::abs(tenths) / 10);
    return tenths % 10 == 0 ? whole : fmt::format("{}.{}", whole, std::abs(tenths) % 10);
}

std::string thing_words(const Scene& scene, Thing thing) {
    const std::string& name = scene.name_of(thing);
    const bool common = !thing.is_element() && name[0] >= 'a' && name[0] <= 'z' && !name.starts_with("the ") &&
                        !name.starts_with("a ") && !name.starts_with("an ");
    return common ? scene.words().say("report.the-terrain", {{"name", name}}) : name;
}

std::string distance_words(const Scene& scene, const MoveOutcome& move) {
    const Ruler ruler = scene.ruler(*move.edition);
    const bool has_limit = move.allowance.source != Allowance::Source::outcome &&
                           move.allowance.source != Allowance::Source::missing && move.verdict != Verdict::unjudged;
    return has_limit ? ruler.part_of(move.distance, move.allowance.mm) : ruler.length(move.distance);
}

std::string source_words(const Wording& words, const Edition& edition, RuleId rule) {
    const EditionRule& entry = edition.rule(rule);
    switch (entry.source) {
        case RuleSource::ruling: return words.say("report.source.ruling");
        case RuleSource::recalled: return words.say("report.source.recalled");
        case RuleSource::page: break;
    }
    if (entry.page.empty()) return words.say("report.source.published");
    return words.say("report.source.page", {{"edition", edition.title}, {"page", entry.page}});
}

std::string rule_reference(const Edition& edition, RuleId rule) {
    return fmt::format("{}, {}", keyword(rule), source_words(edition.words, edition, rule));
}

const EditionRule& rule_as_told(const Scene& scene, const Edition& edition, RuleId rule) {
    const bool same_language = edition.words.language == scene.words().language;
    return (same_language || scene.edition->find_rule(rule.text) == nullptr ? edition : *scene.edition).rule(rule);
}

std::string rule_citation(const Scene& scene, const MoveOutcome& move, RuleId rule) {
    return scene.words().say("report.citation", {{"rule", rule_as_told(scene, *move.edition, rule).title},
                                                 {"source", source_words(scene.words(), *move.edition, rule)}});
}

std::string verdict_name(const Wording& words, Verdict verdict) {
    return words.say(fmt::format("report.verdict.{}", keyword(verdict)));
}

std::string verdict_words(const Scene& scene, const MoveOutcome& move) {
    const Wording& words = scene.words();
    if (move.verdict == Verdict::unjudged) return words.say("report.unjudged");
    if (is_overruled(scene, move)) return words.say("report.umpire", {{"verdict", verdict_name(words, move.verdict)}});
    if (move.verdict == Verdict::legal) return words.say("report.legal");
    if (move.verdict == Verdict::illegal) {
        return words.say("report.illegal", {{"why", breach_verdict(scene, move, move.breaches.front())}});
    }
    return words.say("report.undecided",
                     {{"why", move.doubt ? breach_verdict(scene, move, *move.doubt) : words.say("report.unfinished")}});
}

std::string ignored_words(const Wording& words, Ignored ignored) {
    switch (ignored) {
        case Ignored::skirmisher: return words.say("report.ignored.skirmisher");
        case Ignored::hidden: return words.say("report.ignored.hidden");
        case Ignored::author: return words.say("report.ignored.author");
        case Ignored::no: break;
    }
    return {};
}

std::string edge_words(const Wording& words, Edge edge) {
    return words.say(fmt::format("report.edge.{}", keyword(edge)));
}

std::string step_words(const Ruler& ruler, const Step& step) {
    const Wording& words = ruler.words;
    const Motion& motion = step.motion;
    const Point own = motion.from.to_own(motion.to.at);
    const Filler ahead{"length", ruler.length(std::abs(own.y))};
    const Filler way{"side", side_words(words, motion.by)};
    const Filler angle{"angle", words.angle(std::abs(motion.by))};
    const auto slide = [&] {
        return Filler{
            "slide", words.say(own.y < 0 ? "report.step.slide-back" : "report.step.slide-forward",
                               {ahead, {"across", ruler.length(std::abs(own.x))}, {"side", side_words(words, own.x)}})};
    };
    switch (step.kind) {
        case StepKind::forward:
        case StepKind::back: return words.say(own.y < -1e-9 ? "report.step.back" : "report.step.forward", {ahead});
        case StepKind::shift:
            return words.say("report.step.shift",
                             {{"side", side_words(words, own.x)}, {"length", ruler.length(std::abs(own.x))}});
        case StepKind::incline: return words.say("report.step.incline", {slide()});
        case StepKind::wheel: return words.say("report.step.wheel", {way, angle});
        case StepKind::turn: return words.say("report.step.turn");
        case StepKind::pivot:
            return words.say("report.step.pivot", {way, angle, {"point", pivot_point(words, motion)}});
        case StepKind::direct: break;
    }
    if (length(own) < unseen)
        return words.say("report.step.pivot", {way, angle, {"point", words.say("report.step.about-middle")}});
    return words.say(std::abs(motion.by) < unseen ? "report.step.go" : "report.step.go-turning", {slide(), way, angle});
}

std::string allowance_words(const Scene& scene, const MoveOutcome& move) {
    const Wording& words = scene.words();
    const Allowance& allowance = move.allowance;
    const Element& owner = scene.elements[allowance.of];
    const Filler going{"going", words.say(fmt::format("report.going.{}", keyword(allowance.going)))};
    const Ruler in_paces{words, LengthUnit::paces, units_of(*move.edition, scene.scale, scene.measure).pace};
    std::string text;
    const auto qualify = [&](std::string_view key, Filler more) {
        text = words.say(key, {{"allowance", text}, std::move(more)});
    };
    switch (allowance.source) {
        case Allowance::Source::outcome: return words.say("report.allowance.outcome");
        case Allowance::Source::missing:
            return words.say("report.allowance.missing", {{"type", owner.type.text()}, going});
        case Allowance::Source::scene: text = words.say("report.allowance.scene"); break;
        case Allowance::Source::edition:
            text = words.say("report.allowance.edition", {{"paces", in_paces.length(allowance.mm - allowance.extra)},
                                                          {"type", owner.type.text()},
                                                          {"edition", move.edition->title}});
            if (!allowance.verified) qualify("report.allowance.unchecked", {});
    }
    if (allowance.going != Going::good) qualify("report.allowance.going", going);
    if (allowance.extra > 0) qualify("report.allowance.extra", {"extra", in_paces.length(allowance.extra)});
    if (allowance.of != move.element) qualify("report.allowance.slowest", {"who", owner.name});
    return text;
}

std::string waived_words(const Scene& scene, const Move& move) {
    std::vector<std::string> titles;
    for (const EditionRule& rule : move.edition->rules) {
        if (has(scene.waive, rule.id) || has(move.waive, rule.id))
            titles.push_back(rule_as_told(scene, *move.edition, rule.id).title);
    }
    return titles.empty() ? "" : scene.words().say("report.waived", {{"rules", scene.words().list(titles)}});
}

std::vector<std::string> not_judged(const Scene& scene) {
    return topics_left_out(*scene.edition, scene.left_unjudged({.edition = scene.edition}));
}

std::string not_judged_words(const Scene& scene) { return not_judged_sentence(scene.words(), not_judged(scene)); }

std::string not_judged_words(const Edition& edition) {
    return not_judged_sentence(edition.words, topics_left_out(edition, {}));
}

}  // namespace sponno
