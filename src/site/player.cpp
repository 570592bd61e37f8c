#include "site/player.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "figure/style.h"
#include "report/markup.h"
#include "report/words.h"
#include "solver/play.h"
#include "yaml/decode.h"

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
std::string base_svg(const Element& element, const TableView& view) {
    const style::Livery livery = style::livery(element.side);
    const auto [width, depth] = element.size;
    const double lettering = std::min(4.0, 1.6 * width / static_cast<double>(character_count(shown_name(element)) + 1));
    return fmt::format(
        R"svg(<g transform="translate({0}) rotate({1})"><rect x="{2}" width="{3}" height="{4}" fill="{5}" )svg"
        R"svg(stroke="{6}" stroke-width="0.3"/><rect x="{2}" width="{3}" height="{7}" fill="{6}"/>)svg"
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

std::string motion_text(std::size_t base, const Motion& motion, const TableView& view) {
    return fmt::format("{} {} {} {} {}{}", base, place(view, motion.from.at), number(motion.from.facing),
                       place(view, motion.to.at), number(motion.by),
                       motion.about ? ' ' + place(view, *motion.about) : "");
}

/// Adds the steps of some elements that move together.
void add_steps(Player& player, const PlayedScene& played, std::span<const std::size_t> moves, const TableView& view) {
    const MoveOutcome& first = played.outcome.moves[moves.front()];
    const std::string& own_name = shown_name(played.scene.elements[first.element]);
    const std::string who = moves.size() > 1 ? played.scene.moves[first.entry].group.value_or(own_name) : own_name;
    for (std::size_t count = 0; count < first.path.steps.size(); ++count) {
        PlayerStep step{who + ": " + step_words(first.path.steps[count]), "", !first.played};
        for (const std::size_t index : moves) {
            const MoveOutcome& move = played.outcome.moves[index];
            if (count >= move.path.steps.size()) continue;
            Motion motion = move.path.steps[count].motion;
            if (move.path.steps[count].kind == StepKind::turn) motion.about = lerp(motion.from.at, motion.to.at, 0.5);
            step.motions += (step.motions.empty() ? "" : ";") + motion_text(move.element, motion, view);
        }
        player.steps.push_back(std::move(step));
    }
}

}  // namespace

Player player_of(const PlayedScene& played, const Panels& panels, std::size_t index) {
    const std::span<const std::size_t> moves = panels.all()[index].moves;
    const TableView& view = panels.view();
    Player player;
    for (std::size_t first = 0, count = 1; first < moves.size(); first += count) {
        const std::size_t entry = played.outcome.moves[moves[first]].entry;
        const Move& written = played.scene.moves[entry];
        const bool together = !written.spontaneous && !written.contract;
        count = 1;
        while (together && first + count < moves.size() && played.outcome.moves[moves[first + count]].entry == entry) {
            ++count;
        }
        add_steps(player, played, moves.subspan(first, count), view);
    }
    if (player.steps.empty()) return player;

    player.overlay = fmt::format(R"(<svg class="overlay" viewBox="0 0 {0} {1}" aria-hidden="true" display="none">)"
                                 R"(<rect class="veil" width="{0}" height="{1}"/>)",
                                 number(view.width), number(view.height));
    for (const Terrain& terrain : played.scene.terrain) player.overlay += terrain_svg(terrain, view);
    for (const Element& element : elements_after(played.scene, played.outcome, moves.front())) {
        player.overlay += base_svg(element, view);
    }
    player.overlay += "</svg>";
    return player;
}

}  // namespace sponno
