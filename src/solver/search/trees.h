#pragma once

#include <unordered_map>

#include "solver/search/dice.h"
#include "solver/search/links.h"
#include "solver/search/waypoints.h"

namespace sponno::search {

/// A bidirectional RRT, for tight places where the roadmap's few facings are not enough. One tree of steps grows
/// forwards from the start and one backwards from the end, each step going until it meets something, and every new pose
/// is offered a link to the other tree.
class Trees {
public:
    Trees(Space& space, std::span<const Waypoint> waypoints);

    /// Grows the trees until they join within `limit`, or until `trials` have been made in all.
    std::optional<Steps> grow(double limit, std::size_t trials);

private:
    struct Node {
        Stance stance;
        Leg leg;  ///< From the start, or to the end.
        std::size_t parent = 0;
        Link link;  ///< Between the parent and this, in the direction of the move.
        std::size_t depth = 0;
        std::size_t trials = 0;
    };
    struct Tree {
        bool forwards = true;
        std::vector<Node> nodes;
        std::vector<Point> places;  ///< Of each node, kept apart because they are so often run through.
        std::unordered_map<std::uint64_t, double> cheapest_in_cell;
        std::size_t barren = 0;  ///< Trials since it last grew.
    };

    std::size_t pick(Tree& tree);
    Step random_step(const Stance& from, double room);
    Point along_a_neighbour(const Stance& from);
    [[nodiscard]] Setting setting_for(const Tree& tree, const Node& parent, const Stance& next) const;
    std::optional<Link> link_from(const Tree& tree, const Node& parent, const Stance& next, std::size_t tries);
    bool extend(Tree& tree);
    bool reach_for_waypoint(Tree& tree);
    bool adopt(Tree& tree, std::size_t parent, const Stance& stance, Link link);
    std::optional<Steps> join(const Tree& grown);
    [[nodiscard]] Steps steps_through(std::size_t ahead, const Link& link, std::size_t behind) const;

    Space& space_;
    std::span<const Waypoint> waypoints_;
    std::vector<const Convex*> shapes_;
    std::array<Tree, 2> trees_;
    Dice dice_;
    double limit_ = 0;
    std::size_t trials_ = 0;
};

}  // namespace sponno::search
