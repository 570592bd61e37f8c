#include "editor/landing.h"

#include <algorithm>
#include <unordered_map>

#include "editor/draft.h"
#include "editor/placement_text.h"
#include "rules/start_position.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

/// mm. A base is not pushed further than this from where it is held.
constexpr double furthest_push = 400;
constexpr int push_directions = 16;

/// Marks some elements and all that are placed by them, except through those that `passes` turns down.
template <typename Test>
std::vector<bool> spread(const std::vector<std::vector<ElementId>>& placed_by, std::vector<ElementId> waiting,
                         const Test& passes) {
    std::vector<bool> marked(placed_by.size());
    while (!waiting.empty()) {
        const ElementId next = waiting.back();
        waiting.pop_back();
        if (marked[next]) continue;
        marked[next] = true;
        for (const ElementId follower : placed_by[next]) {
            if (passes(next, follower)) waiting.push_back(follower);
        }
    }
    return marked;
}

/// Tries poses for a base and for those that it carries.
class Fitting {
public:
    Fitting(Scene scene, ElementId leader, const std::vector<bool>& moving)
        : scene_(std::move(scene)), before_(scene_.elements), leader_(leader), moving_(moving) {}

    std::optional<Landing> first_snap(const Grip& grip, bool may_turn) {
        for (const Landing& landing : snaps(before_[leader_], grip, before_, moving_, may_turn)) {
            if (fits(landing.pose)) return landing;
        }
        return std::nullopt;
    }

    bool fits(const Pose& pose) {
        // Most poses fail on the leader, which is far cheaper to test alone.
        if (!is_clear(before_[leader_].footprint_at(pose), before_, moving_)) return false;
        for (ElementId id = 0; id < before_.size(); ++id) {
            if (moving_[id]) scene_.elements[id].pose = carried(before_[id].pose, before_[leader_].pose, pose);
        }
        return overlaps_at_start(scene_, 1).empty();
    }

private:
    Scene scene_;
    std::vector<Element> before_;
    ElementId leader_;
    const std::vector<bool>& moving_;
};

}  // namespace

std::vector<std::vector<ElementId>> followers(const YamlPatch& yaml, const Scene& scene) {
    std::vector<std::vector<ElementId>> all(scene.elements.size());
    std::unordered_map<std::string, ElementId> leaders;
    for (ElementId id = 0; id < scene.elements.size(); ++id) leaders[scene.elements[id].name] = id;
    for (const Group& group : scene.groups) {
        const ElementId leader = leaders[group.name] = group.ranks.front().front();
        for (const std::vector<ElementId>& rank : group.ranks) {
            all[leader].insert(all[leader].end(), rank.begin(), rank.end());
        }
    }
    for (ElementId id = 0; id < all.size(); ++id) std::erase(all[id], id);
    for (const auto& [name, id] : std::unordered_map(leaders)) leaders.emplace(folded(name), id);
    const auto named = [&](const std::string& name) {
        return leaders.at(leaders.contains(name) ? name : folded(name));
    };

    for_each_declaration(yaml, [&](const YamlPath& path, const YamlNode& node) {
        const std::string_view kind = placement_kind(node);
        if (kind == "at") return;
        all[named(node.find(kind)->text)].push_back(named(std::get<std::string>(path.steps.back())));
    });
    return all;
}

std::vector<bool> placed_through(const YamlPatch& yaml, const Scene& scene, ElementId element) {
    return spread(followers(yaml, scene), {leader_of(scene, element)}, [](ElementId, ElementId) { return true; });
}

Train train_of(const YamlPatch& yaml, const Scene& scene, const std::vector<ElementId>& held) {
    Train train;
    for (const ElementId id : held) train.heads.push_back(leader_of(scene, id));
    std::sort(train.heads.begin(), train.heads.end());
    train.heads.erase(std::unique(train.heads.begin(), train.heads.end()), train.heads.end());
    train.moving = spread(followers(yaml, scene), train.heads, [&](ElementId anchor, ElementId follower) {
        const bool friendly = scene.elements[anchor].side == scene.elements[follower].side;
        if (friendly)
            std::erase(train.heads, follower);
        else
            train.left_behind.push_back(follower);
        return friendly;
    });
    return train;
}

Landing land(Scene scene, ElementId leader, const std::vector<bool>& moving, const Grip& grip) {
    Fitting fitting(std::move(scene), leader, moving);
    const bool may_turn = grip.reach > 0;
    if (const auto snap = fitting.first_snap(grip, may_turn)) return *snap;
    if (const Landing held = free_landing(grip); fitting.fits(held.pose)) return held;

    for (int ring = 1; ring * ring < 2 * furthest_push; ++ring) {
        const double radius = ring * (ring + 1) / 2.0;  // So the rings are `ring` mm apart.
        for (int direction = 0; direction < push_directions; ++direction) {
            // Square to the base first, so that it is pushed straight off an edge.
            const double bearing = grip.pose.facing + 90 * (direction % 4) + 22.5 * std::floor(direction / 4.0);
            const Grip pushed{{grip.pose.at + heading(bearing) * radius, grip.pose.facing},
                              std::max<double>(grip.reach, ring)};
            const Landing clear = free_landing(pushed);
            if (fitting.fits(clear.pose)) return fitting.first_snap(pushed, may_turn).value_or(clear);
        }
    }
    throw Refusal("There is no room for it there.");
}

bool has_room(Scene scene, Element added, const Pose& pose) {
    added.pose = pose;
    scene.elements.push_back(std::move(added));
    return overlaps_at_start(scene, 1).empty();
}

}  // namespace sponno::editor
