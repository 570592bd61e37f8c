#pragma once

#include <cstdlib>
#include <functional>
#include <random>
#include <string>

#include "model/tolerance.h"
#include "rules/distance.h"
#include "rules/groups/shape.h"
#include "rules/start_position.h"
#include "scene/editions.h"
#include "solver/find_way.h"
#include "solver/play.h"
#include "solver/written_path.h"

namespace sponno::testing {

/// How many cases a property test tries: `usual`, or as many as SPONNO_TRIALS says.
inline unsigned trials(unsigned usual) {
#ifdef SPONNO_FEWER_TRIALS
    usual = (usual + 4) / 5;
#endif
    const char* asked = std::getenv("SPONNO_TRIALS");
    return asked == nullptr ? usual : static_cast<unsigned>(std::stoul(asked));
}

/// Makes crowded tables and moves on them. The same seed gives the same ones on every machine.
class RandomTables {
public:
    /// In format 2 the tables have threat zones, slow going and roads too.
    explicit RandomTables(unsigned seed, int format = 1) : engine_(seed), format_(format) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }
    bool chance(double probability) { return between(0, 1) < probability; }
    std::size_t below(std::size_t count) { return engine_() % count; }

    /// Bases of many depths round the first, most of them touching another, with some terrain, under either edition.
    Scene table(std::size_t bases) {
        const std::string rules = chance(0.75) ? "dbm-3.0" : "dbm-2.1";
        Scene scene{.format = format_, .title = "Random", .edition = builtin_edition(rules), .rules = rules};
        const double grain = between(0, 360);
        while (scene.elements.size() < bases) {
            Element element = troops(scene, chance(0.6) || scene.elements.empty() ? Side::own : Side::enemy);
            element.pose = scene.elements.empty() ? Pose{{}, grain} : somewhere(scene, element, grain);
            add_if_clear(scene, element);
        }
        if (bases > 0) add_barriers(scene);
        return scene;
    }

    /// A scene whose one move is a legal written path of 1 to 4 steps, with `spare` mm of allowance left over.
    Scene legal_move(double spare) {
        for (;;) {
            Scene scene = table(3 + below(10));
            const ElementId id = chance(0.6) ? 0 : below(scene.elements.size());
            scene.elements[id].allowance = ByGoing::all(1000);
            const std::vector<WrittenStep> steps = legal_steps(scene, id, 1 + below(4));
            if (steps.empty()) continue;
            const Path path = placed_path(Position(scene), id, steps);
            scene.elements[id].allowance =
                ByGoing::all(travel_of(path, scene.elements[id].size.width).distance() + spare);
            scene.moves.push_back({.movers = {id}, .path = steps, .edition = scene.edition});
            slow_where_it_keeps_out(scene);
            return scene;
        }
    }

    /// The same for a block of 2 to 8 elements, by steps straight ahead and wheels.
    Scene legal_group_move(double spare) {
        for (;;) {
            Scene scene = block_among_bases();
            Move& move = scene.moves.front();
            move.path = legal_steps(
                1 + below(4), [&] { return group_step(); },
                [&](const std::vector<WrittenStep>& steps) {
                    move.path = steps;
                    return play(scene).ok();
                });
            double furthest = 0;
            for (const MoveOutcome& member : play(scene).moves) furthest = std::max(furthest, member.distance);
            if (move.path->empty() || furthest > 150) continue;
            for (const ElementId id : move.movers) scene.elements[id].allowance = ByGoing::all(furthest + spare);
            slow_where_it_keeps_out(scene);
            return scene;
        }
    }

    /// A scene in which every own element advances spontaneously, in a random order.
    Scene spontaneous_bound() {
        Scene scene = chance(0.5) ? table(3 + below(10)) : two_bodies();
        for (ElementId id = 0; id < scene.elements.size(); ++id) {
            if (scene.elements[id].side != Side::own) continue;
            scene.elements[id].allowance[Going::rough] = 40;
            scene.elements[id].allowance[Going::difficult] = 25;
            const auto place =
                scene.moves.begin() +
                static_cast<std::ptrdiff_t>(chance(0.7) ? scene.moves.size() : below(scene.moves.size() + 1));
            scene.moves.insert(place, {.movers = {id}, .action = SpontaneousAdvance{}, .edition = scene.edition});
        }
        return scene;
    }

    /// Any step, of a size that a player might make.
    WrittenStep step() {
        const double size = between(1, chance(0.5) ? 25 : 60);
        const double sign = chance(0.5) ? 1 : -1;
        const double angle = sign * between(2, chance(0.6) ? 45 : 130);
        const Point aslant = heading(between(0, 360)) * size;
        switch (below(15) / 2) {
            case 0: return {StepKind::forward, {0, size}};
            case 1: return {StepKind::back, {0, -size}};
            case 2: return {StepKind::shift, {sign * size, 0}};
            case 3: return {StepKind::incline, aslant};
            case 4: return {StepKind::wheel, {}, angle};
            case 5: return {StepKind::pivot, {}, angle, static_cast<Spot>(below(5))};
            case 6: return {.kind = StepKind::direct, .placement = {.offset = aslant, .rotate = angle}};
            default: return {StepKind::turn};
        }
    }

private:
    Element troops(const Scene& scene, Side side) {
        static const std::array<TroopType, 12> types{{{"Wb", 'F'},
                                                      {"Wb", 'F'},
                                                      {"Kn", 'F'},
                                                      {"Kn", 'O'},
                                                      {"Bd", 'O'},
                                                      {"Sp", 'O'},
                                                      {"Ax", 'O'},
                                                      {"Ps", 'O'},
                                                      {"LH", 'O'},
                                                      {"Cv", 'O'},
                                                      {"El", 'O'},
                                                      {"Pk", 'O'}}};
        Element element{
            .name = "E" + std::to_string(scene.elements.size()), .side = side, .type = types[below(types.size())]};
        const Troop& troop = *scene.edition->troop(element.type.code);
        const auto graded = troop.depth_by_grade.find(element.type.grade);
        element.size = {40, graded == troop.depth_by_grade.end() ? troop.depth[0] : graded->second[0]};
        return element;
    }

    static void add_if_clear(Scene& scene, const Element& element) {
        const Corners corners = element.footprint().corners();
        for (const Element& other : scene.elements) {
            if (penetration(corners, other.footprint().corners()) > rounding) return;
        }
        scene.elements.push_back(element);
    }

    /// A lobed outline, which may be concave, or part of one as a line.
    Terrain terrain(const Scene& scene, TerrainKind kind, bool closed) {
        Terrain piece{.name = "T" + std::to_string(scene.terrain.size()), .kind = kind, .closed = closed};
        const Point centre = scene.elements.front().pose.to_table({between(-90, 90), between(-60, 120)});
        const std::size_t corners = 4 + below(6);
        const double first = between(0, 360);
        for (std::size_t i = 0; i < (closed ? corners : corners / 2); ++i) {
            const double bearing = first + 360.0 * static_cast<double>(i) / static_cast<double>(corners);
            piece.points.push_back(centre + heading(bearing) * between(8, 40));
        }
        return piece;
    }

    /// Halves the movers' allowance in each going that the one move has no need of.
    static void slow_where_it_keeps_out(Scene& scene) {
        if (scene.format == 1) return;
        for (const Going going : {Going::rough, Going::difficult}) {
            Scene slower = scene;
            for (const ElementId id : scene.moves.front().movers) *slower.elements[id].allowance[going] /= 2;
            if (play(slower).ok()) scene = slower;
        }
    }

    void add_barriers(Scene& scene) {
        for (std::size_t tries = below(5); tries > 0; --tries) {
            const bool closed = chance(0.6);
            const TerrainKind kind = closed ? TerrainKind::impassable : TerrainKind::fortification;
            scene.terrain.push_back(terrain(scene, kind, closed));
            if (!overlaps_at_start(scene, 1).empty()) scene.terrain.pop_back();
        }
        for (std::size_t count = format_ > 1 ? below(4) : 0; count > 0; --count) {
            const TerrainKind kind =
                std::array{TerrainKind::rough, TerrainKind::difficult, TerrainKind::road}[below(3)];
            scene.terrain.push_back(terrain(scene, kind, kind != TerrainKind::road));
        }
    }

    Pose somewhere(const Scene& scene, const Element& element, double grain) {
        if (chance(0.4)) {
            const Point at{between(-110, 110), between(-110, 110)};
            return {at, normal_bearing(chance(0.5) ? between(0, 360) : grain + 90.0 * static_cast<double>(below(4)))};
        }
        Placement placement{.kind = static_cast<Placement::Kind>(2 + below(7)), .anchor = below(scene.elements.size())};
        placement.edge = static_cast<Edge>(below(4));
        if (chance(0.35)) (chance(0.5) ? placement.offset.x : placement.offset.y) = between(-30, 30);
        return resolve(placement, element, scene.elements);
    }

    /// Two ranks facing an enemy line at some angle, a move or so away.
    Scene two_bodies() {
        Scene scene = table(0);
        for (const Side side : {Side::own, Side::enemy}) {
            const Pose front = side == Side::own ? Pose{{between(-60, 60), -between(20, 150)},
                                                        normal_bearing(chance(0.3) ? 0 : between(-50, 50))}
                                                 : Pose{{60, 0}, 180};
            const std::size_t files = 1 + below(4);
            Element element = troops(scene, side);
            for (std::size_t i = 0; i < files * (side == Side::own ? 2 : 1); ++i) {
                const std::size_t rank = i / files;
                element.name = "E" + std::to_string(scene.elements.size());
                element.pose = front.moved(
                    {40.0 * static_cast<double>(i % files), -element.size.depth * static_cast<double>(rank)});
                add_if_clear(scene, element);
            }
        }
        add_barriers(scene);
        return scene;
    }

    /// A block with a move as yet unwritten, and other bases in and about its way.
    Scene block_among_bases() {
        Scene scene = table(0);
        Move move{.group = "block", .edition = scene.edition};
        const std::size_t files = 1 + below(4);
        const std::size_t ranks = files == 1 ? 2 : 1 + below(2);
        const Pose front{{}, between(0, 360)};
        Element member = troops(scene, Side::own);
        member.allowance = ByGoing::all(1000);
        for (ElementId id = 0; id < files * ranks; ++id) {
            const std::size_t rank = id / files;
            member.name = "E" + std::to_string(id);
            member.pose =
                front.moved({40.0 * static_cast<double>(id % files), -member.size.depth * static_cast<double>(rank)});
            scene.elements.push_back(member);
            move.movers.push_back(id);
        }
        for (const std::size_t bases = files * ranks + 2 + below(7); scene.elements.size() < bases;) {
            Element other = troops(scene, chance(0.6) ? Side::own : Side::enemy);
            const Point own{between(-90, 50 + 40.0 * static_cast<double>(files)), between(-40, 150)};
            other.pose =
                chance(0.3) ? somewhere(scene, other, front.facing) : Pose{front.to_table(own), between(0, 360)};
            add_if_clear(scene, other);
        }
        add_barriers(scene);
        scene.moves.push_back(move);
        return scene;
    }

    WrittenStep group_step() {
        if (chance(0.4)) return {StepKind::forward, {0, between(2, 50)}};
        const double sign = chance(0.5) ? 1 : -1;
        return {StepKind::wheel, {}, sign * between(2, chance(0.7) ? 25 : 70)};
    }

    static WrittenStep scaled(WrittenStep step, double by) {
        step.travel = step.travel * by;
        step.angle *= by;
        step.placement.offset = step.placement.offset * by;
        step.placement.rotate *= by;
        return step;
    }

    std::vector<WrittenStep> legal_steps(const Scene& scene, ElementId id, std::size_t count) {
        const Position position(scene);
        const Rulebook rules = scene.rulebook();
        return legal_steps(
            count, [&] { return step(); },
            [&](const std::vector<WrittenStep>& steps) {
                return judge_path({position, rules, id}, placed_path(position, id, steps)).judgement.legal();
            });
    }

    /// A step that is blocked is often cut short just before what blocks it, as a player's would be.
    std::vector<WrittenStep> legal_steps(std::size_t count, const std::function<WrittenStep()>& propose,
                                         const std::function<bool(const std::vector<WrittenStep>&)>& is_legal) {
        std::vector<WrittenStep> steps;
        const auto legal_with = [&](const WrittenStep& next) {
            std::vector<WrittenStep> longer = steps;
            longer.push_back(next);
            return is_legal(longer);
        };
        for (int attempt = 0; attempt < 60 && steps.size() < count; ++attempt) {
            const WrittenStep next = propose();
            double free = legal_with(next) ? 1 : 0;
            if (free == 0 && next.kind != StepKind::turn && chance(0.5)) {
                double blocked = 1;
                for (int halving = 0; halving < 10; ++halving) {
                    const double middle = (free + blocked) / 2;
                    (legal_with(scaled(next, middle)) ? free : blocked) = middle;
                }
                free *= 0.99;
            }
            if (free > 0.1 && legal_with(scaled(next, free))) steps.push_back(scaled(next, free));
        }
        return steps;
    }

    std::mt19937 engine_;
    int format_;
};

inline Placement placement_at(const Pose& pose) {
    return {.kind = Placement::Kind::at, .at = pose.at, .facing = pose.facing};
}

/// The scene mirrored or not, then turned, moved, and listed backwards.
inline Scene displaced(Scene scene, const Pose& frame, bool mirrored) {
    const double hand = mirrored ? -1 : 1;
    const auto carried = [&](const Pose& pose) {
        return Pose{frame.to_table({pose.at.x * hand, pose.at.y}), normal_bearing(frame.facing + pose.facing * hand)};
    };
    for (Element& element : scene.elements) element.pose = carried(element.pose);
    for (Terrain& piece : scene.terrain) {
        for (Point& corner : piece.points) corner = carried({corner}).at;
    }
    for (Move& move : scene.moves) {
        if (move.to) move.to = placement_at(carried({move.to->at, *move.to->facing}));
        if (!move.path || !mirrored) continue;
        for (WrittenStep& step : *move.path) {
            step.travel.x = -step.travel.x;
            step.angle = -step.angle;
            step.placement.offset.x = -step.placement.offset.x;
            step.placement.rotate = -step.placement.rotate;
            if (step.about != Spot::centre) step.about = static_cast<Spot>(static_cast<unsigned>(step.about) ^ 1U);
        }
    }
    return scene;
}

/// The same scene with its one move's path hidden, and only its end given.
inline Scene with_end_only(Scene scene) {
    Move& move = scene.moves.front();
    const Position position(scene);
    const ElementId guide = outer_element(position, move.movers, Hand::left);
    const Outcome outcome = play(scene);
    for (const MoveOutcome& member : outcome.moves) {
        if (member.element == guide) move.to = placement_at(member.path.end());
    }
    move.path.reset();
    return scene;
}

}  // namespace sponno::testing
