#include "report/words.h"

#include <fmt/core.h>

namespace sponno {
namespace {

std::string millimetres(double value) { return figure_text(std::abs(value)) + " mm"; }

const char* hand_words(double rightward) { return rightward > 0 ? "right" : "left"; }

std::string slide_words(Point own) {
    return fmt::format("{} {} and {} {}", millimetres(own.y), own.y < 0 ? "back" : "forward", millimetres(own.x),
                       hand_words(own.x));
}

std::string_view short_fault(const Breach& breach) {
    switch (breach.fault) {
        case Fault::ends_overlapping: return "there is no room to end there";
        case Fault::walled_off: return "there is no way there";
        case Fault::not_a_group: return "these are not a group";
        case Fault::not_a_group_step: return "a group goes straight ahead or wheels";
        case Fault::head_not_leading: return "the head of the column is not in front";
        case Fault::stopped_short: return "it stops short";
        case Fault::needless_shift: return "it shifts without making contact";
        case Fault::missed_contact: return "it could reach its target";
        case Fault::leaves_contact: return "it is already in contact";
        case Fault::off_course:
        case Fault::none: break;
    }
    switch (breach.rule) {
        case RuleId::move_once: return "it has already moved";
        case RuleId::move_collision: return "it runs into something";
        case RuleId::gap_straight: return "it does not go straight in a gap";
        case RuleId::gap_entry: return "it enters a gap";
        case RuleId::move_distance: return "too far";
        case RuleId::move_contact: return "contact is not lined up";
        case RuleId::move_end: return "the path ends somewhere else";
        case RuleId::spontaneous_target: return "wrong target";
        case RuleId::spontaneous_corner_contact: return "corner to corner with a friend";
        case RuleId::spontaneous_align: return "it may not pivot back so";
        case RuleId::spontaneous_deviate: return "not the way round its friends";
        default: return "not directly at its target";
    }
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
    const bool common = !thing.is_element() && name[0] >= 'a' && name[0] <= 'z';
    return common && !name.starts_with("the ") && !name.starts_with("a ") && !name.starts_with("an ") ? "the " + name
                                                                                                      : name;
}

std::string list_words(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        text += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
    }
    return text;
}

std::string distance_words(const MoveOutcome& move) {
    return fmt::format("{} of {} mm", figure_text(move.distance), figure_text(move.allowance.mm));
}

std::string rule_reference(const Edition& edition, RuleId rule) {
    const std::string& page = edition.text(rule).page;
    if (page.empty()) return fmt::format("{}, a ruling", keyword(rule));
    return fmt::format("{}, {} page {}", keyword(rule), edition.title, page);
}

std::string verdict_words(const MoveOutcome& move) {
    if (move.verdict == Verdict::legal) return "Legal";
    if (move.verdict == Verdict::illegal) return fmt::format("Illegal: {}", short_fault(move.breaches.front()));
    return move.rule ? "Undecided: it has no target" : "Undecided: the search could not finish";
}

std::string ignored_words(Ignored ignored) {
    switch (ignored) {
        case Ignored::skirmisher: return "skirmisher, not ahead or near";
        case Ignored::hidden: return "hidden";
        case Ignored::author: return "ignored by the author";
        case Ignored::no: break;
    }
    return {};
}

std::string step_words(const Step& step) {
    const Motion& motion = step.motion;
    const Point own = motion.from.to_own(motion.to.at);
    const std::string turn = fmt::format("{} {}°", hand_words(motion.by), figure_text(std::abs(motion.by)));
    switch (step.kind) {
        case StepKind::forward:
        case StepKind::back: return fmt::format("{} {}", own.y < -1e-9 ? "back" : "forward", millimetres(own.y));
        case StepKind::shift: return fmt::format("shift {} {}", hand_words(own.x), millimetres(own.x));
        case StepKind::incline: return "incline " + slide_words(own);
        case StepKind::wheel: return "wheel " + turn;
        case StepKind::turn: return "turn 180°";
        case StepKind::direct:
            if (length(own) < 0.05) return "pivot " + turn + " about the middle of the front edge";
            return "go " + slide_words(own) + (std::abs(motion.by) < 0.05 ? "" : " while turning " + turn);
        case StepKind::pivot: break;
    }
    const Point about = motion.from.to_own(motion.about.value_or(motion.from.at));
    if (std::abs(about.x) < 0.01) return "pivot " + turn + " about the centre";
    return fmt::format("pivot {} about the {} {} corner", turn, about.y > -0.01 ? "front" : "rear",
                       hand_words(about.x));
}

std::string gap_words(const Scene& scene, const Gap& gap) {
    const std::string first = thing_words(scene, gap.first);
    return fmt::format(
        "the {} mm gap {}", figure_text(gap.narrowest.length()),
        gap.first == gap.second ? "in " + first : "between " + first + " and " + thing_words(scene, gap.second));
}

std::string allowance_words(const Scene& scene, const MoveOutcome& move) {
    const Allowance& allowance = move.allowance;
    const Element& owner = scene.elements[allowance.of];
    const std::string whose = allowance.of == move.element ? "" : fmt::format("that of {}, the slowest: ", owner.name);
    if (allowance.source == Allowance::Source::scene) return whose + "set by the scene";
    const double paces = allowance.mm / units_of(*move.edition, scene.scale, scene.measure).pace;
    return fmt::format("{}{}p for {} in {}{}", whose, figure_text(paces), owner.type.text(), move.edition->title,
                       allowance.verified ? "" : ", not checked against the rulebook");
}

std::string not_judged_words(const Edition& edition) {
    return edition.not_judged.empty() ? "" : "Not judged: " + list_words(edition.not_judged) + '.';
}

}  // namespace sponno
