#include "solver/search/trees.h"

#include "solver/search/search.h"

namespace sponno::search {
namespace {

/// A tree that has not grown in this many trials has filled all the room that it has.
constexpr std::size_t most_barren = 700;
/// How many times a blocked step is halved to find how far it can go.
constexpr int halvings = 4;
/// How many of the other tree's poses a new pose is offered to, besides its root.
constexpr std::size_t partners = 3;

/// In cells and in degrees. Scenes are full of round figures, which must not fall where one cell gives way to the next.
constexpr double off_round_figures = 0.013;
constexpr double off_round_angles = 0.01;

Step backwards(const Step& step) {
    Motion motion = step.motion.reversed();
    if (step.kind == StepKind::turn) motion.by = 180;
    return {step.kind, motion};
}

/// The indices of the few least of some scores.
template <std::size_t Count>
class Least {
public:
    void offer(double score, std::size_t index) {
        std::pair<std::int64_t, std::size_t> entry{sort_key(score), index};
        for (std::size_t i = 0; i < count_; ++i) {
            if (entry < entries_[i]) std::swap(entry, entries_[i]);
        }
        if (count_ < Count) entries_[count_++] = entry;
        if (count_ == Count) worst_ = static_cast<double>(entries_.back().first) / 1e4;
    }
    [[nodiscard]] double worst() const { return worst_; }
    [[nodiscard]] bool is_beyond(Point between) const { return dot(between, between) > worst_ * worst_; }
    [[nodiscard]] auto entries() const { return std::span(entries_.data(), count_); }

private:
    std::array<std::pair<std::int64_t, std::size_t>, Count> entries_{};
    std::size_t count_ = 0;
    double worst_ = infinity;
};

}  // namespace

Trees::Trees(Space& space, std::span<const Waypoint> waypoints)
    : space_(space), waypoints_(waypoints), shapes_(space.shapes()) {
    trees_[0].nodes.push_back({space.start()});
    trees_[1].nodes.push_back({space.end()});
    trees_[1].forwards = false;
    for (Tree& tree : trees_) tree.places.push_back(tree.nodes.front().stance.pose.at);
}

std::optional<Steps> Trees::grow(double limit, std::size_t trials) {
    limit_ = limit;
    while (trials_ < trials && trees_[0].barren < most_barren && trees_[1].barren < most_barren) {
        // The smaller tree is in the tighter place, and gets more of the trials.
        const std::size_t smaller = trees_[0].nodes.size() <= trees_[1].nodes.size() ? 0 : 1;
        Tree& tree = trees_[++trials_ % 3 == 0 ? 1 - smaller : smaller];
        if (!(dice_.chance(0.1) ? reach_for_waypoint(tree) : extend(tree))) {
            ++tree.barren;
            continue;
        }
        tree.barren = 0;
        if (auto steps = join(tree)) return steps;
    }
    return std::nullopt;
}

std::size_t Trees::pick(Tree& tree) {
    if (dice_.chance(0.12)) return 0;
    std::size_t best = 0;
    double least = infinity;
    for (int draw = 0; draw < 3; ++draw) {
        const std::size_t index = dice_.below(tree.nodes.size());
        const Node& node = tree.nodes[index];
        const double waste =
            (node.leg.travel + ruler(node.stance, tree.forwards ? space_.end() : space_.start())).distance();
        const double score = static_cast<double>(node.trials + 2 * node.depth) + waste / 4;
        if (score < least - 1e-4) {
            least = score;
            best = index;
        }
    }
    ++tree.nodes[best].trials;
    return best;
}

Point Trees::along_a_neighbour(const Stance& from) {
    const Box box(from.pose, space_.size());
    const Bounds near = box.bounds().grown(2);
    const Convex* chosen = nullptr;
    std::size_t seen = 0;
    for (const Convex* shape : shapes_) {
        if (shape->bounds.meets(near) && box.penetration(*shape) > -2 && dice_.below(++seen) == 0) chosen = shape;
    }
    if (chosen == nullptr || chosen->faces.empty()) return heading(dice_.between(0, 360));
    const Point normal = chosen->faces[dice_.below(chosen->faces.size())].normal;
    return rightward(normal) * dice_.sign();
}

Step Trees::random_step(const Stance& from, double room) {
    const Footprint footprint{from.pose, space_.size()};
    const double scale = dice_.fraction();
    const double reach = std::min(room, 2 * space_.size().width) * (dice_.chance(0.5) ? scale : scale * scale);
    const auto slide = [&](Point direction, double angle) {
        return Step{StepKind::direct, Motion::direct(from.pose, {from.pose.at + direction * reach,
                                                                 normal_bearing(from.pose.facing + angle)})};
    };
    const double angle = std::min(179.0, degrees(2 * reach / space_.size().width)) * dice_.sign();
    const double kind = dice_.fraction();
    if (kind < 0.16) return slide(from.pose.forward() * dice_.sign(), 0);
    if (kind < 0.28) return slide(from.pose.right() * dice_.sign(), 0);
    if (kind < 0.38) return slide(along_a_neighbour(from), 0);
    if (kind < 0.46) return slide(heading(dice_.between(0, 360)), 0);
    if (kind < 0.60) {
        const Point direction = heading(dice_.between(0, 360));
        return slide(direction, angle * dice_.fraction());
    }
    if (kind < 0.64) return turn_step(footprint);
    const Point about = footprint.spot(static_cast<Spot>(dice_.below(5)));
    return {StepKind::pivot, Motion::rotation(from.pose, about, angle)};
}

Setting Trees::setting_for(const Tree& tree, const Node& parent, const Stance& next) const {
    if (tree.forwards) return {parent.leg, {ruler(next, space_.end())}, limit_};
    return {{ruler(space_.start(), next)}, parent.leg, limit_};
}

std::optional<Link> Trees::link_from(const Tree& tree, const Node& parent, const Stance& next, std::size_t tries) {
    return cheapest_link(space_, tree.forwards ? parent.stance : next, tree.forwards ? next : parent.stance,
                         setting_for(tree, parent, next), tries);
}

bool Trees::extend(Tree& tree) {
    const std::size_t parent = pick(tree);
    const Node& node = tree.nodes[parent];
    const Step whole = random_step(node.stance, limit_ - std::min(node.leg.travel.left, node.leg.travel.right));
    std::optional<Link> best;
    Stance reached;
    double free = 0;
    double blocked = 1;
    for (int attempt = 0; attempt <= (whole.kind == StepKind::turn ? 0 : halvings) && free < 1; ++attempt) {
        const double t = attempt == 0 ? 1 : (free + blocked) / 2;
        const Step step = attempt == 0 ? whole : Step{whole.kind, whole.motion.first_part(t)};
        const Stance next = space_.stance(step.motion.to);
        const Setting setting = setting_for(tree, node, next);
        const bool fits =
            (setting.before.travel + ruler(node.stance, next) + setting.after.travel).distance() <= limit_;
        const auto link = fits ? single_link(space_, tree.forwards ? step : backwards(step), setting) : std::nullopt;
        (link ? free : blocked) = t;
        if (link) {
            best = link;
            reached = next;
        }
    }
    return best && adopt(tree, parent, reached, *best);
}

bool Trees::reach_for_waypoint(Tree& tree) {
    const Stance& stance = waypoints_[dice_.below(waypoints_.size())].stance;
    Least<partners> nearest;
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        if (nearest.is_beyond((tree.places[i] - stance.pose.at) * 2)) continue;
        const Travel apart = ruler(tree.nodes[i].stance, stance);
        const double score = apart.distance() + (tree.nodes[i].leg.travel + apart).distance();
        if (score < nearest.worst()) nearest.offer(score, i);
    }
    for (const auto& [score, parent] : nearest.entries()) {
        if (const auto link = link_from(tree, tree.nodes[parent], stance, 4)) return adopt(tree, parent, stance, *link);
    }
    return false;
}

bool Trees::adopt(Tree& tree, std::size_t parent, const Stance& stance, Link link) {
    const auto leg_by = [&](std::size_t from, const Link& by) {
        return tree.forwards ? tree.nodes[from].leg.then(by.leg) : by.leg.then(tree.nodes[from].leg);
    };
    if (ruler(tree.nodes[parent].stance, stance).distance() < resolution / 10) return false;
    if (parent != 0) {
        const std::size_t grandparent = tree.nodes[parent].parent;
        const auto shortcut = link_from(tree, tree.nodes[grandparent], stance, 1);
        if (shortcut && leg_by(grandparent, *shortcut).keeps == leg_by(parent, link).keeps &&
            leg_by(grandparent, *shortcut).travel.distance() < leg_by(parent, link).travel.distance() + 1e-4) {
            parent = grandparent;
            link = *shortcut;
        }
    }
    const Leg leg = leg_by(parent, link);
    std::uint64_t cell = tree.forwards ? leg.keeps : leg.needs;
    for (const double coordinate :
         {stance.left.x, stance.left.y, radians(stance.pose.facing + off_round_angles) * space_.size().width}) {
        cell = cell * 1000003 + static_cast<std::uint64_t>(std::llround(coordinate / resolution + off_round_figures));
    }
    const double cost = leg.travel.left + leg.travel.right;
    const auto [held, is_new] = tree.cheapest_in_cell.try_emplace(cell, cost);
    if (!is_new && cost > held->second - resolution / 2) return false;
    held->second = cost;
    tree.nodes.push_back({stance, leg, parent, link, tree.nodes[parent].depth + 1});
    tree.places.push_back(stance.pose.at);
    return true;
}

std::optional<Steps> Trees::join(const Tree& grown) {
    const Tree& other = trees_[grown.forwards ? 1 : 0];
    const Node& fresh = grown.nodes.back();
    Least<partners> best;
    for (std::size_t i = 1; i < other.nodes.size(); ++i) {
        if (best.is_beyond(other.places[i] - fresh.stance.pose.at)) continue;
        const Node& node = other.nodes[i];
        const Travel apart = ruler(fresh.stance, node.stance);
        const double total = (fresh.leg.travel + apart + node.leg.travel).distance();
        if (total <= limit_ && apart.distance() < best.worst()) best.offer(apart.distance(), i);
    }
    const auto join_to = [&](std::size_t index, std::size_t tries) -> std::optional<Steps> {
        const std::size_t ahead = grown.forwards ? grown.nodes.size() - 1 : index;
        const std::size_t behind = grown.forwards ? index : grown.nodes.size() - 1;
        const Node& from = trees_[0].nodes[ahead];
        const Node& to = trees_[1].nodes[behind];
        const auto link = cheapest_link(space_, from.stance, to.stance, {from.leg, to.leg, limit_}, tries);
        return link ? std::optional(steps_through(ahead, *link, behind)) : std::nullopt;
    };
    if (auto steps = join_to(0, 16)) return steps;
    for (const auto& [score, index] : best.entries()) {
        if (auto steps = join_to(index, 3)) return steps;
    }
    return std::nullopt;
}

Steps Trees::steps_through(std::size_t ahead, const Link& link, std::size_t behind) const {
    Steps steps(link.steps().begin(), link.steps().end());
    for (; ahead != 0; ahead = trees_[0].nodes[ahead].parent) {
        const auto more = trees_[0].nodes[ahead].link.steps();
        steps.insert(steps.begin(), more.begin(), more.end());
    }
    for (; behind != 0; behind = trees_[1].nodes[behind].parent) {
        const auto more = trees_[1].nodes[behind].link.steps();
        steps.insert(steps.end(), more.begin(), more.end());
    }
    return steps;
}

}  // namespace sponno::search
