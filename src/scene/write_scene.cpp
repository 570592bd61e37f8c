#include "scene/write_scene.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/tolerance.h"
#include "scene/troop_type.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

/// Fine enough that bases which touch still touch, however the roundings add up.
std::string number(double value) { return yaml_number(value, 4); }

std::string point(Point at) { return fmt::format("[{}, {}]", number(at.x), number(at.y)); }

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

std::string element_line(const Scene& scene, std::span<const Element> elements, const Element& element) {
    const std::string facing = number(normal_bearing(element.pose.facing));
    std::string line =
        fmt::format("  {}: {{side: {}, type: {}, at: {}, facing: {}", yaml_scalar(element.name), keyword(element.side),
                    yaml_scalar(element.type.text()), point(element.pose.at), facing == "360" ? "0" : facing);
    if (std::abs(element.size.depth - base_size(element.type, *scene.edition, scene.scale).depth) > rounding) {
        line += ", depth: " + number(element.size.depth);
    }
    if (element.allowance != ByGoing{}) line += ", allowance: " + allowance_text(element.allowance);
    if (!element.label.empty()) line += ", label: " + yaml_scalar(element.label);
    if (!element.passes_through.empty()) {
        line += ", passes_through: " +
                list(element.passes_through, [&](ElementId id) { return yaml_scalar(elements[id].name); });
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
    text += elements.empty() ? "elements: {}\n" : "elements:\n";
    for (const Element& element : elements) text += element_line(scene, elements, element);
    if (!scene.terrain.empty()) text += "terrain:\n";
    for (const Terrain& piece : scene.terrain) {
        text += fmt::format("  {}: {{kind: {}, {}: {}{}", yaml_scalar(piece.name), keyword(piece.kind),
                            piece.closed ? "outline" : "line", list(piece.points, point),
                            piece.blocks_sight ? ", blocks_sight: true" : "");
        if (piece.look) text += fmt::format(", look: {}", keyword(*piece.look));
        if (piece.label) text += ", label: " + (piece.label->empty() ? "false" : yaml_scalar(*piece.label));
        text += "}\n";
    }
    return text;
}

}  // namespace sponno
