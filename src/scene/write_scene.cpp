#include "scene/write_scene.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/tolerance.h"
#include "rules/start_position.h"
#include "scene/troop_type.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

/// Fine enough that bases which touch still touch, however the roundings add up.
constexpr int usual_decimals = 4;
constexpr int most_decimals = 12;

std::string number(double value, int decimals = usual_decimals) { return yaml_number(value, decimals); }

/// A base that is pressed as far as the tolerance allows into another may be past it once rounded.
int decimals_needed(const Scene& scene, std::span<const Element> elements) {
    const double scale = std::pow(10.0, usual_decimals);
    const auto round = [&](double& value) { value = std::round(value * scale) / scale; };
    Scene read_back{.edition = scene.edition, .elements = {elements.begin(), elements.end()}, .terrain = scene.terrain};
    std::erase_if(read_back.elements, [](const Element& element) { return element.destroyed; });
    for (Element& element : read_back.elements) {
        for (double* value : {&element.pose.at.x, &element.pose.at.y, &element.pose.facing, &element.size.depth})
            round(*value);
    }
    for (Terrain& piece : read_back.terrain) {
        for (Point& corner : piece.points) {
            round(corner.x);
            round(corner.y);
        }
    }
    return overlaps_at_start(read_back, 1).empty() ? usual_decimals : most_decimals;
}

std::string point(Point at, int decimals) {
    return fmt::format("[{}, {}]", number(at.x, decimals), number(at.y, decimals));
}

template <typename Items, typename Write>
std::string list(const Items& items, Write write) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ", ") + write(item);
    return "[" + text + "]";
}

std::string allowance_text(const ByGoing& allowance) {
    const auto& good = allowance[Going::good];
    if (good && allowance == ByGoing::all(*good)) return number(*good);
    std::vector<std::string> given;
    for (std::size_t i = 0; i < allowance.figures.size(); ++i) {
        if (allowance.figures[i])
            given.push_back(fmt::format("{}: {}", keywords<Going>[i], number(*allowance.figures[i])));
    }
    return fmt::format("{{{}}}", fmt::join(given, ", "));
}

std::string element_line(const Scene& scene, std::span<const Element> elements, const Element& element, int decimals) {
    const std::string facing = number(normal_bearing(element.pose.facing), decimals);
    std::string line =
        fmt::format("  {}: {{side: {}, type: {}, at: {}, facing: {}", yaml_scalar(element.name), keyword(element.side),
                    yaml_scalar(element.type.text()), point(element.pose.at, decimals), facing == "360" ? "0" : facing);
    if (std::abs(element.size.depth - base_size(element.type, *scene.edition, scene.scale).depth) > rounding) {
        line += ", depth: " + number(element.size.depth, decimals);
    }
    if (element.allowance != ByGoing{}) line += ", allowance: " + allowance_text(element.allowance);
    if (!element.label.empty()) line += ", label: " + yaml_scalar(element.label);
    std::vector<ElementId> passes = element.passes_through;
    std::erase_if(passes, [&](ElementId id) { return elements[id].destroyed; });
    if (!passes.empty()) {
        line += ", passes_through: " + list(passes, [&](ElementId id) { return yaml_scalar(elements[id].name); });
    }
    if (element.general) line += ", general: true";
    if (element.colour) line += fmt::format(", colour: \"#{:06x}\"", *element.colour);
    if (element.hidden) line += ", hidden: true";
    if (element.moved || element.advanced) line += element.advanced ? ", advanced: true" : ", moved: true";
    return line + "}\n";
}

}  // namespace

std::string yaml_number(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string yaml_scalar(std::string_view text) {
    const auto is_word = [](unsigned char c) {
        return c >= 0x80 || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    };
    const auto is_safe = [&](char c) {
        return is_word(c) || std::string_view(" _-.()/").find(c) != std::string_view::npos;
    };
    // Some characters that are not ASCII look like spaces, so such text is left bare only if it starts in ASCII.
    if (!text.empty() && is_word(text.front()) && static_cast<unsigned char>(text.front()) < 0x80 &&
        text.back() != ' ' && !same_word(text, "null") && std::all_of(text.begin(), text.end(), is_safe)) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\t') quoted += '\\';
        quoted += c == '\n' ? 'n' : c == '\t' ? 't' : c;
    }
    return quoted + '"';
}

std::string write_scene(const Scene& scene, std::span<const Element> elements) {
    std::string text = fmt::format("format: {}\ntitle: {}\n", scene.format, yaml_scalar(scene.title));
    if (!scene.description.empty()) text += fmt::format("description: {}\n", yaml_scalar(scene.description));
    text += fmt::format("rules: {}\nscale: {}\nmeasure: {}\n",
                        yaml_scalar(scene.rules.empty() ? scene.edition->id : scene.rules), keyword(scene.scale),
                        keyword(scene.measure));
    if (scene.presentation.units) text += fmt::format("units: {}\n", keyword(*scene.presentation.units));
    if (!scene.waive.empty())
        text += "waive: " + list(scene.waive, [](RuleId id) { return std::string(id.text); }) + '\n';
    const int decimals = decimals_needed(scene, elements);
    std::string lines;
    for (const Element& element : elements) {
        if (!element.destroyed) lines += element_line(scene, elements, element, decimals);
    }
    text += lines.empty() ? "elements: {}\n" : "elements:\n" + lines;
    if (!scene.terrain.empty()) text += "terrain:\n";
    for (const Terrain& piece : scene.terrain) {
        text += fmt::format("  {}: {{kind: {}, {}: {}{}", yaml_scalar(piece.name), keyword(piece.kind),
                            piece.closed ? "outline" : "line",
                            list(piece.points, [&](Point corner) { return point(corner, decimals); }),
                            piece.blocks_sight ? ", blocks_sight: true" : "");
        if (piece.look) text += fmt::format(", look: {}", keyword(*piece.look));
        if (piece.label) text += ", label: " + (piece.label->empty() ? "false" : yaml_scalar(*piece.label));
        text += "}\n";
    }
    return text;
}

}  // namespace sponno
