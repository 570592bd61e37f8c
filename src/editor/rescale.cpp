#include "editor/rescale.h"

#include <algorithm>
#include <array>

#include "editor/landing.h"
#include "editor/measuring.h"
#include "editor/placement_text.h"
#include "geometry/polygon.h"
#include "model/tolerance.h"
#include "scene/quantities.h"
#include "scene/troop_type.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

bool touch(const Element& a, const Element& b) {
    const double span = a.size.width + a.size.depth + b.size.width + b.size.depth;
    return distance(a.pose.at, b.pose.at) <= span &&
           clearance(a.footprint().corners(), b.footprint().corners()) <= tolerance;
}

/// Places each base that has coordinates by one that it touches, as far as that makes no circle.
void bind_those_that_touch(YamlPatch& yaml, const Scene& scene) {
    const std::vector<std::vector<ElementId>> placed_by = followers(yaml, scene);
    std::vector<ElementId> loose;
    for (ElementId id = scene.elements.size(); id-- > 0;) {
        if (leader_of(scene, id) == id && placement_kind(*yaml.find(path_of(scene, id))) == "at") loose.push_back(id);
    }
    std::vector<ElementId> settled;
    while (!loose.empty() || !settled.empty()) {
        if (settled.empty()) {
            settled.push_back(loose.back());
            loose.pop_back();
        }
        const ElementId anchor = settled.back();
        settled.pop_back();
        settled.insert(settled.end(), placed_by[anchor].begin(), placed_by[anchor].end());
        std::erase_if(loose, [&](ElementId id) {
            const Element& base = scene.elements[id];
            if (!touch(base, scene.elements[anchor])) return false;
            std::vector<bool> skipped(scene.elements.size(), true);
            skipped[anchor] = false;
            const std::vector<Landing> found = snaps(base, {base.pose}, scene.elements, skipped, false);
            if (found.empty()) return false;
            write_placement(yaml, scene, id, found.front().placement);
            settled.push_back(id);
            return true;
        });
    }
}

/// Rewrites the lengths in a text. Those in paces or base widths need no change.
class Lengths {
public:
    Lengths(const YamlLayout& yaml, Units from, Units to) : yaml_(yaml), from_(from), to_(to) {
        visit(*yaml.root(), "", "");
    }

    [[nodiscard]] std::string text() const {
        std::string text = yaml_.text();
        std::for_each(changes_.rbegin(), changes_.rend(), [&](const auto& change) {
            text.replace(change.first.begin, change.first.size(), change.second);
        });
        return text;
    }

private:
    /// 0 if the key takes no length.
    [[nodiscard]] double factor(std::string_view key, std::string_view outer) const {
        constexpr auto lengths = word_list("at", "gap", "forward", "back", "left", "right", "outline", "line",
                                           "distance", "allowance", "good", "rough", "difficult", "road", "range");
        if (same_word(outer, "wheel") || same_word(outer, "pivot")) return 0;
        if (same_word(key, "depth")) return to_.base_width / from_.base_width;
        const bool is_length =
            std::any_of(lengths.begin(), lengths.end(), [&](std::string_view each) { return same_word(each, key); });
        return is_length ? to_.pace / from_.pace : 0;
    }

    [[nodiscard]] std::optional<std::string> scaled(const YamlNode& node, double by) const {
        if (node.is_list()) {
            std::vector<std::string> items;
            items.reserve(node.items.size());
            for (const YamlNode* item : node.items) items.push_back(scaled(*item, by).value_or(yaml_.flow_text(*item)));
            return flow_list(items);
        }
        const std::optional<double> mm = parse_length(node.text, from_).value;
        if (!node.is_scalar() || !mm || mm != parse_length(node.text, to_).value) return std::nullopt;
        return number_text(*mm * by);
    }

    void visit(const YamlNode& node, std::string_view key, std::string_view outer) {
        if (const double by = factor(key, outer); by > 0 && (node.is_scalar() || node.alias)) {
            if (auto text = scaled(node, by)) changes_.emplace_back(node.span, std::move(*text));
        }
        if (node.alias) return;
        // Among the points of a mark, a list is a pair of coordinates and anything else is a name.
        constexpr auto marks = word_list("on", "from");
        constexpr auto lists_of_points = word_list("arrow", "area", "measure", "highlight", "crop");
        const auto is_key = [&](std::string_view each) { return same_word(each, key); };
        for (const YamlNode* item : node.items) {
            const bool coordinates =
                std::any_of(marks.begin(), marks.end(), is_key) ||
                (item->is_list() && std::any_of(lists_of_points.begin(), lists_of_points.end(), is_key));
            visit(*item, coordinates ? "at" : key, outer);
        }
        for (const YamlEntry& entry : written_entries(node)) visit(*entry.value, entry.key->text, key);
    }

    const YamlLayout& yaml_;
    Units from_;
    Units to_;
    std::vector<std::pair<Span, std::string>> changes_;  ///< In the order of the text.
};

/// The offsets along a shared edge at which corners meet.
std::array<double, 4> meetings(bool sideways, Size own, Size other) {
    if (sideways) return {own.width, other.depth, own.width - other.depth, own.width};
    return {other.depth, own.depth, own.depth + other.depth, own.depth - other.depth};
}

/// A base that is slid along another's edge keeps to it, and corners that meet still do.
void keep_slides(YamlPatch& yaml, const Scene& scene, Scale scale) {
    const double growth = units_of(*scene.edition, scale, scene.measure).base_width / scene.units().base_width;
    for (ElementId id = 0; id < scene.elements.size(); ++id) {
        const Element& base = scene.elements[id];
        const std::optional<Placement> written = written_relation(yaml.find(path_of(scene, id)), scene);
        if (leader_of(scene, id) != id || !written || !touch(base, scene.elements[written->anchor])) continue;
        Measurement slide = measure(base, scene.elements, written->anchor, written);
        if (std::abs(slide.gap) > tolerance || std::abs(slide.angle) > rounding || std::abs(slide.offset) < tolerance)
            continue;

        const Element& other = scene.elements[written->anchor];
        const bool sideways = slide.along().x > 0;
        const auto before = meetings(sideways, base.size, other.size);
        const auto after = meetings(sideways, base_size(base.type, *scene.edition, scale),
                                    base_size(other.type, *scene.edition, scale));
        const auto met = std::find_if(before.begin(), before.end(), [&](double each) {
            return std::abs(std::abs(each) - std::abs(slide.offset)) < tolerance / 2;
        });
        slide.offset *= met == before.end() ? growth : after[static_cast<std::size_t>(met - before.begin())] / *met;
        write_placement(yaml, scene, id, slide.placement());
    }
}

}  // namespace

void change_scale(Draft& draft, Scale scale) {
    const Scene& scene = draft.scene();
    if (scale == scene.scale) return;
    YamlPatch& yaml = draft.yaml();
    bind_those_that_touch(yaml, scene);
    yaml = YamlPatch(Lengths(yaml.layout(), scene.units(), units_of(*scene.edition, scale, scene.measure)).text());
    keep_slides(yaml, scene, scale);
    yaml.set(draft.section(YamlPath("scale")), keyword(scale));
    if (!scene.elements.empty())
        draft.note(
            "The position is the same in paces, and bases that touched still do. Their size in paces differs a little, "
            "so a close ruling may change.");
}

}  // namespace sponno::editor
