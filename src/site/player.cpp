#include "site/player.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>

#include "figure/style.h"
#include "report/markup.h"
#include "report/words.h"
#include "rules/distance.h"
#include "yaml/characters.h"

namespace sponno {
namespace {

std::string hex(Colour colour) { return fmt::format("#{:06x}", colour.rgb); }

/// Two decimals, and never "-0.00", which would make the bytes hang on the last bit of a sum.
std::string number(double value) { return fmt::format("{}", std::round(value * 100) / 100 + 0.0); }

std::string place(const TableView& view, Point table) {
    const Point at = view.to_drawing(table);
    return number(at.x) + ' ' + number(at.y);
}

/// A base facing up, with the middle of its front edge at the origin.
std::string base_svg(const Scene& scene, const Element& element, const TableView& view) {
    if (element.destroyed) return "<g/>";
    const style::Livery livery = livery_of(scene, element);
    const auto [width, depth] = element.size;
    const double lettering = std::min(4.0, 1.6 * width / static_cast<double>(character_count(shown_name(element)) + 1));
    return fmt::format(
        R"svg(<g transform="translate({0}) rotate({1})"><rect x="{2}" width="{3}" height="{4}" fill="{5}" )svg"
        R"svg(stroke="{6}"/><rect x="{2}" width="{3}" height="{7}" fill="{6}"/>)svg"
        R"svg(<text transform="translate(0 {8}) rotate({9})" font-size="{10}" fill="{11}">{12}</text></g>)svg",
        place(view, element.pose.at), number(element.pose.facing), number(-width / 2), number(width), number(depth),
        hex(livery.fill), hex(livery.edge), number(style::front_edge), number(depth / 2), number(-element.pose.facing),
        number(lettering), hex(livery.lettering), escape_markup(shown_name(element)));
}

std::string terrain_svg(const Terrain& terrain, const TableView& view) {
    std::string points;
    for (const Point point : terrain.points) points += (points.empty() ? "" : " ") + place(view, point);
    return fmt::format(R"(<{} class="{}" points="{}"/>)", terrain.closed ? "polygon" : "polyline",
                       keyword(terrain.kind), points);
}

/// How far a step passes from a pose, in mm at the front corners.
double miss(const Step& step, const Pose& pose, double width) {
    const Motion& motion = step.motion;
    const auto from_pose = [&](const Pose& other) { return ruler(width, other, pose).distance(); };
    double least = std::min(from_pose(motion.from), from_pose(motion.to));
    if (step.kind == StepKind::turn) return least;
    const Point travel = motion.to.at - motion.from.at;
    const double fraction = std::abs(motion.by) > 1e-6 ? turn_between(motion.from.facing, pose.facing) / motion.by
                                                       : dot(pose.at - motion.from.at, travel) / dot(travel, travel);
    return fraction > 0 && fraction < 1 ? std::min(least, from_pose(motion.at(fraction))) : least;
}

/// The step in which a path breaks a rule. Between two steps, a fault on the way lies with the one that is to come.
std::size_t step_of(const Breach& breach, const Path& path, double width) {
    if (breach.when == Breach::When::stated) return path.steps.size() - 1;
    constexpr double same_place = 0.01;
    std::vector<double> misses;
    misses.reserve(path.steps.size());
    for (const Step& step : path.steps) misses.push_back(miss(step, breach.pose, width));
    const double near = *std::min_element(misses.begin(), misses.end()) + same_place;
    std::size_t index = 0;
    while (misses[index] > near) ++index;
    const bool at_its_end = ruler(width, path.steps[index].motion.to, breach.pose).distance() <= near;
    return index + (breach.when != Breach::When::standing && at_its_end && index + 1 < path.steps.size() ? 1 : 0);
}

/// Turns a panel's moves into steps.
class Script {
public:
    Script(const Scene& scene, const Outcome& outcome, const TableView& view)
        : scene_(scene), outcome_(outcome), view_(view), words_(scene.words()) {}

    /// Takes some elements that move together, or one alone.
    void add(std::span<const std::size_t> moves) {
        const MoveOutcome& first = outcome_.moves[moves.front()];
        const Move& entry = scene_.moves[first.entry];
        // Round a bend each base wheels in its own time, so the head goes first and the rest follow one by one.
        const auto together = bends(moves) ? moves.first(1) : moves;
        const std::string who = together.size() > 1 ? entry.group.value_or("") : name(first.element);
        const std::size_t start = steps.size();
        for (std::size_t count = 0; count < first.path.steps.size(); ++count) {
            begin(who, step_words(scene_.ruler(), first.path.steps[count]));
            for (const std::size_t index : together) {
                const MoveOutcome& move = outcome_.moves[index];
                if (count < move.path.steps.size()) add_motion(move.element, move.path.steps[count]);
            }
        }
        for (const std::size_t index : together) mark_wrong(outcome_.moves[index], start);
        for (const std::size_t index : moves.subspan(together.size())) {
            const MoveOutcome& move = outcome_.moves[index];
            if (move.path.steps.empty()) continue;
            begin(name(move.element), words_.say("site.player.follows"));
            for (const Step& step : move.path.steps) add_motion(move.element, step);
            mark_wrong(move, steps.size() - 1);
        }
        for (const std::size_t index : moves) add_effects(outcome_.moves[index], steps.size() > start);
        if (steps.size() == start) return;
        if (bound_ && first.bound != bound_) {
            steps[start].words = words_.say("site.player.new-bound", {{"step", steps[start].words}});
        }
        bound_ = first.bound;
        // In a spontaneous advance, one base may be put back while the rest go on.
        const bool same_trial = entry_ == first.entry && (entry.what_if || !entry.spontaneous());
        if (!same_trial) ++trial_;
        entry_ = first.entry;
        for (std::size_t i = start; i < steps.size() && !first.played; ++i) steps[i].trial = trial_;
    }

    std::vector<PlayerStep> steps;

private:
    [[nodiscard]] const std::string& name(ElementId id) const { return shown_name(scene_.elements[id]); }

    void begin(const std::string& who, const std::string& what) {
        steps.push_back({words_.say("site.player.who", {{"who", who}, {"step", what}})});
    }

    void add_motion(ElementId base, const Step& step) {
        Motion motion = step.motion;
        if (step.kind == StepKind::turn) motion.about = lerp(motion.from.at, motion.to.at, 0.5);
        std::string& motions = steps.back().motions;
        motions += fmt::format("{}{} {} {} {} {}{}", motions.empty() ? "" : ";", base, place(view_, motion.from.at),
                               number(motion.from.facing), place(view_, motion.to.at), number(motion.by),
                               motion.about ? ' ' + place(view_, *motion.about) : "");
    }

    /// Where an umpire has ruled, the solver's view of the steps is not the reader's concern.
    void mark_wrong(const MoveOutcome& move, std::size_t start) {
        if (move.verdict != Verdict::illegal || scene_.moves[move.entry].ruling || move.breaches.empty()) return;
        const Breach& breach = move.breaches.front();
        if (breach.element != move.element || move.path.steps.empty() || start == steps.size()) return;
        const std::size_t count = step_of(breach, move.path, scene_.elements[move.element].size.width);
        PlayerStep& step = steps[std::min(start + count, steps.size() - 1)];
        if (step.wrong) return;
        step.words =
            words_.say("site.player.wrong", {{"step", step.words}, {"rule", move.edition->rule(breach.rule).title}});
        step.wrong = move.element;
    }

    /// Whether these are a column's moves, and some base in it wheels.
    [[nodiscard]] bool bends(std::span<const std::size_t> moves) const {
        bool column = false;
        bool wheels = false;
        for (const std::size_t index : moves) {
            const MoveOutcome& move = outcome_.moves[index];
            column = column || move.track_ahead != nullptr;
            wheels = wheels || move.path.start.facing != outcome_.moves[moves.front()].path.start.facing;
            for (const Step& step : move.path.steps) wheels = wheels || step.motion.about.has_value();
        }
        return column && wheels;
    }

    void add_effects(const MoveOutcome& move, bool has_step) {
        std::vector<std::string> pushed;
        for (const Effect& effect : move.effects) {
            if (effect.cause != Effect::Cause::pushed || !has_step || effect.path.steps.empty()) continue;
            pushed.push_back(name(effect.element));
            for (const Step& step : effect.path.steps) add_motion(effect.element, step);
        }
        if (!pushed.empty()) {
            steps.back().words =
                words_.say("site.player.pushing", {{"step", steps.back().words}, {"others", words_.list(pushed)}});
        }
        for (const Effect& effect : move.effects) {
            if (effect.cause == Effect::Cause::destroyed) {
                begin(name(effect.element), words_.say("site.player.destroyed"));
                add_motion(effect.element, {.motion = Motion::direct(effect.path.start, effect.path.start)});
                steps.back().removes = effect.element;
            } else if (effect.cause == Effect::Cause::conformed && !effect.path.steps.empty()) {
                begin(name(effect.element), words_.say("site.player.conforms"));
                for (const Step& step : effect.path.steps) add_motion(effect.element, step);
            }
        }
    }

    const Scene& scene_;
    const Outcome& outcome_;
    const TableView& view_;
    const Wording& words_;
    std::optional<std::size_t> bound_;
    std::optional<std::size_t> entry_;
    std::size_t trial_ = 0;
};

std::string words_attribute(const Wording& words) {
    nlohmann::json json;
    for (const std::string key :
         {"controls", "play", "pause", "back", "step", "reset", "before", "progress", "steps.one", "steps.many"}) {
        json[key] = *words.find("site.player." + key);
    }
    return " data-words=\"" + escape_markup(json.dump()) + '"';
}

}  // namespace

Player player_of(const PlayedScene& played, const Panels& panels, std::size_t index, const Wording* buttons) {
    const std::span<const std::size_t> moves = panels.all()[index].moves;
    const TableView& view = panels.view(index);
    Script script(panels.scene_of(index), played.outcome, view);
    for (std::size_t first = 0, count = 1; first < moves.size(); first += count) {
        const std::size_t entry = played.outcome.moves[moves[first]].entry;
        const bool together = played.scene.moves[entry].as<TacticalMove>() != nullptr;
        count = 1;
        while (together && first + count < moves.size() && played.outcome.moves[moves[first + count]].entry == entry) {
            ++count;
        }
        script.add(moves.subspan(first, count));
    }
    Player player{.steps = std::move(script.steps)};
    if (player.steps.empty()) return player;

    player.overlay = fmt::format(
        R"(<svg class="overlay" viewBox="0 0 {0} {1}" aria-hidden="true" display="none" stroke-width=".3"{2}>)"
        R"(<rect class="veil" width="{0}" height="{1}"/>)",
        number(view.width), number(view.height), buttons ? words_attribute(*buttons) : "");
    for (const Terrain& terrain : played.scene.terrain) player.overlay += terrain_svg(terrain, view);
    for (const Element& element : elements_after(played.scene, played.outcome, moves.front())) {
        player.overlay += base_svg(played.scene, element, view);
    }
    player.overlay += "</svg>";
    return player;
}

}  // namespace sponno
