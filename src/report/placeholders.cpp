#include "report/placeholders.h"

#include <fmt/format.h>

#include "model/tolerance.h"
#include "report/words.h"
#include "scene/quantities.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr std::array<std::string_view, 13> fields{"target",          "distance", "allowance",  "verdict", "rule",
                                                  "reason",          "steps",    "stopped_by", "gap",     "reduction",
                                                  "target_distance", "type",     "frontage"};
/// `{{A.distance_to.X}}` is the measure between the furthest front corners of A and the candidate X.
constexpr std::string_view distance_to = "distance_to.";

Quotation problem(std::string message) { return {{}, std::move(message)}; }

std::string with_suggestion(std::string message, std::string_view word, const std::vector<std::string>& known) {
    const std::string hint = did_you_mean(word, known);
    return hint.empty() ? std::move(message) : message + "; " + hint;
}

const MoveOutcome* move_of(const Outcome& outcome, ElementId id, std::size_t count) {
    const MoveOutcome* found = nullptr;
    for (std::size_t i = 0; i < outcome.moves.size() && (i < count || found == nullptr); ++i) {
        if (outcome.moves[i].element == id) found = &outcome.moves[i];
    }
    return found;
}

/// How many of those that move with an element end abreast of it, itself included.
std::ptrdiff_t frontage(const Outcome& outcome, const MoveOutcome& move) {
    return std::count_if(outcome.moves.begin(), outcome.moves.end(), [&](const MoveOutcome& other) {
        return other.entry == move.entry &&
               std::abs(move.path.end().to_own(other.path.end().at).y) <= drawing_tolerance;
    });
}

Quotation measure_to(const Scene& scene, const MoveOutcome& move, std::string_view enemy) {
    const auto length = [&](double mm) { return Quotation{scene.ruler(*move.edition).length(mm)}; };
    if (move.choice) {
        for (const Candidate& candidate : move.choice->candidates) {
            if (scene.elements[candidate.element].name == enemy) return length(candidate.distance());
        }
        const auto& route = move.choice->baggage;
        if (route && scene.elements[route->baggage].name == enemy) return length(route->route.length());
    }
    return problem(
        fmt::format("{} is not measured to {} in a spontaneous advance", scene.elements[move.element].name, enemy));
}

Quotation field_of(const Scene& scene, const MoveOutcome& move, const std::string& field) {
    const std::string& who = scene.elements[move.element].name;
    const Ruler ruler = scene.ruler(*move.edition);
    const auto length = [&](double mm) { return Quotation{ruler.length(mm)}; };
    if (field == "distance") return length(move.distance);
    if (field == "allowance") return length(move.allowance.mm);
    if (field == "verdict") return {verdict_name(scene.words(), move.verdict)};
    if (field == "reason") return {reason(scene, move)};
    if (field == "rule")
        return move.rule ? Quotation{std::string(keyword(*move.rule))} : problem(who + " breaks no rule");
    if (field == "gap") {
        const auto last =
            std::find_if(move.met.rbegin(), move.met.rend(), [](const Patch& patch) { return patch.width; });
        return last == move.met.rend() ? problem(who + " meets no gap") : length(last->width->length());
    }
    if (field == "reduction")
        return move.unreduced_end ? length(move.reduction) : problem(who + "'s move is not reduced");
    std::vector<std::string> items;
    if (field == "steps") {
        for (const Step& step : move.path.steps) items.push_back(step_words(ruler, step));
        return items.empty() ? problem(who + " takes no step") : Quotation{scene.words().list(items)};
    }
    if (field == "stopped_by") {
        for (const Thing thing : move.stopped_by) {
            items.push_back(thing.is_element() ? shown_name(scene.elements[thing.index]) : scene.name_of(thing));
        }
        return items.empty() ? problem("nothing stops " + who) : Quotation{scene.words().list(items)};
    }
    if (!move.target()) return problem(who + " has no target");
    const Element& target = scene.elements[*move.target()];
    return field == "target" ? Quotation{shown_name(target)} : measure_to(scene, move, target.name);
}

}  // namespace

Quotation quote(const Scene& scene, const Outcome& outcome, std::string_view name, std::size_t count) {
    // An element's name may itself hold a dot, so the longest name that fits is taken.
    const Element* element = nullptr;
    for (const Element& each : scene.elements) {
        const bool fits = name.starts_with(each.name) && name.substr(each.name.size()).starts_with('.');
        if (fits && (element == nullptr || each.name.size() > element->name.size())) element = &each;
    }
    if (element == nullptr) {
        if (name.find('.') == std::string_view::npos)
            return problem("write an element and a value, such as {{A.target}}");
        std::vector<std::string> names;
        names.reserve(scene.elements.size());
        for (const Element& each : scene.elements) names.push_back(each.name);
        const std::string_view asked = name.substr(0, name.find('.'));
        return problem(with_suggestion(fmt::format("there is no element {}", asked), asked, names));
    }

    const std::string_view written = name.substr(element->name.size() + 1);
    const auto* known =
        std::find_if(fields.begin(), fields.end(), [&](std::string_view each) { return same_word(each, written); });
    const std::string field(known == fields.end() ? written : *known);
    const bool measures = same_word(written.substr(0, distance_to.size()), distance_to);
    if (field == "type") return {element->type.text()};
    if (!measures && known == fields.end()) {
        return problem(
            with_suggestion(fmt::format("there is no value \"{}\"", written), field, {fields.begin(), fields.end()}));
    }
    const MoveOutcome* move = move_of(outcome, static_cast<ElementId>(element - scene.elements.data()), count);
    if (move == nullptr) return problem(element->name + " does not move in this scene");
    if (field == "frontage") return {std::to_string(frontage(outcome, *move))};
    return measures ? measure_to(scene, *move, written.substr(distance_to.size())) : field_of(scene, *move, field);
}

std::vector<Placeholder> find_placeholders(std::string_view text) {
    std::vector<Placeholder> found;
    for (std::size_t open = text.find("{{"); open != std::string_view::npos; open = text.find("{{", open)) {
        const std::size_t close = text.find("}}", open + 2);
        if (close == std::string_view::npos) break;
        open = text.rfind("{{", close - 2);
        const std::string_view name = trimmed(text.substr(open + 2, close - open - 2));
        found.push_back({open, close + 2 - open, std::string(name)});
        open = close + 2;
    }
    return found;
}

std::string fill_caption(const Scene& scene, const Outcome& outcome, std::string_view caption, std::size_t count) {
    std::string text;
    std::size_t copied = 0;
    for (const Placeholder& placeholder : find_placeholders(caption)) {
        const Quotation quotation = quote(scene, outcome, placeholder.name, count);
        if (!quotation.problem.empty()) continue;
        text.append(caption.substr(copied, placeholder.offset - copied)).append(quotation.text);
        copied = placeholder.offset + placeholder.size;
    }
    return text.append(caption.substr(copied));
}

std::vector<CaptionProblem> caption_problems(const Scene& scene, const Outcome& outcome) {
    std::vector<CaptionProblem> problems;
    const auto check = [&](const std::string& caption, TextPlace place, const Figure& moment) {
        for (const Placeholder& placeholder : find_placeholders(caption)) {
            const Quotation quotation = quote(scene, outcome, placeholder.name, moves_played(outcome, moment));
            if (quotation.problem.empty()) continue;
            const std::string message = fmt::format("{{{{{}}}}}: {}", placeholder.name, quotation.problem);
            // A move's caption is also its panel's.
            const bool told = std::any_of(problems.begin(), problems.end(), [&](const CaptionProblem& earlier) {
                return earlier.place.line == place.line && earlier.message == message;
            });
            if (!told) problems.push_back({place, message});
        }
    };
    for (std::size_t i = 0; i < scene.moves.size(); ++i) {
        check(scene.moves[i].caption, scene.moves[i].caption_place, {.after = i + 1});
    }
    for (const Figure& figure : scene.figures) check(figure.caption, figure.caption_place, figure);
    return problems;
}

}  // namespace sponno
