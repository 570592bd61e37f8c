#include <catch2/catch.hpp>

#include "model/has.h"
#include "rules/step_test.h"
#include "solver/play.h"
#include "support/played.h"
#include "support/random_tables.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

double rounded(double value) { return std::round(value * 1e6) / 1e6; }

Placement as_reported(const Pose& pose) {
    return placement_at({{rounded(pose.at.x), rounded(pose.at.y)}, rounded(pose.facing)});
}

/// The steps that an author would copy from the JSON report.
std::vector<WrittenStep> written_back(const Path& path, Size size) {
    std::vector<WrittenStep> steps;
    for (const Step& step : path.steps) {
        const Point own = step.motion.from.to_own(step.motion.to.at);
        steps.push_back({step.kind,
                         {rounded(own.x), rounded(own.y)},
                         rounded(step.motion.by),
                         pivot_spot(step.motion, size).value_or(Spot::centre),
                         as_reported(step.motion.to)});
    }
    return steps;
}

Scene listed_backwards(Scene scene) {
    std::reverse(scene.elements.begin(), scene.elements.end());
    for (Move& move : scene.moves) move.movers = {scene.elements.size() - 1 - move.movers.front()};
    return scene;
}

void check_alike(const Scene& scene, const Scene& other) {
    const Outcome first = play(scene);
    const Outcome second = play(other);
    for (std::size_t i = 0; i < first.moves.size(); ++i) {
        CAPTURE(i);
        CHECK(first.moves[i].verdict == second.moves[i].verdict);
        CHECK(first.moves[i].rule == second.moves[i].rule);
        CHECK(first.moves[i].distance == Approx(second.moves[i].distance).margin(0.02));
    }
}

Scene with_end_typed(Scene scene) {
    Placement& end = *scene.moves[0].to;
    for (double* figure : {&end.at.x, &end.at.y, &*end.facing}) *figure = std::round(*figure * 10) / 10;
    return scene;
}

Pose anywhere(RandomTables& random) {
    return {{random.between(-5000, 5000), random.between(-5000, 5000)}, random.between(0, 360)};
}

}  // namespace

TEST_CASE("a written path has the same verdict and distance wherever the scene is put") {
    const int format = GENERATE(1, 2);
    CAPTURE(format);
    for (unsigned seed = 0; seed < trials(200); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed, format);
        Scene scene = random.legal_move(0);
        if (random.chance(0.6)) scene.moves[0].path->push_back(random.step());
        check_alike(scene, listed_backwards(displaced(scene, anywhere(random), random.chance(0.5))));
    }
}

TEST_CASE("a searched move has the same verdict and distance wherever the scene is put") {
    const int format = GENERATE(1, 2);
    CAPTURE(format);
    for (unsigned seed = 0; seed < trials(50); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed, format);
        const Scene scene = with_end_only(random.legal_move(random.chance(0.7) ? 2 : -0.9));
        check_alike(scene, listed_backwards(displaced(scene, anywhere(random), random.chance(0.5))));
    }
}

TEST_CASE("a spontaneous bound has the same verdicts and distances wherever the scene is put") {
    const int format = GENERATE(1, 2);
    CAPTURE(format);
    for (unsigned seed = 0; seed < trials(20); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed, format);
        const Scene scene = random.spontaneous_bound();
        check_alike(scene, displaced(scene, anywhere(random), seed % 2 == 0));
    }
}

TEST_CASE("the end of a hidden legal path is never called illegal, and is nearly always reached") {
    const int format = GENERATE(1, 2);
    CAPTURE(format);
    const unsigned count = trials(1000);
    unsigned found = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Scene scene = with_end_only(RandomTables(seed, format).legal_move(2));
        const MoveOutcome move = play(scene).moves.front();
        CHECK(move.verdict != Verdict::illegal);
        if (move.verdict != Verdict::legal) continue;
        ++found;
        scene.moves[0].path = written_back(move.path, scene.elements[move.element].size);
        CHECK(play(scene).moves.front().verdict == Verdict::legal);
    }
    CHECK(found >= count - count / 200);
}

TEST_CASE("a hidden path that can line up for a gap only within the tolerance is found") {
    const unsigned seed = GENERATE(303487U, 310874U, 353526U);
    CAPTURE(seed);
    Scene scene = with_end_only(RandomTables(seed).legal_move(2));
    const MoveOutcome move = play(scene).moves.front();
    REQUIRE(move.verdict == Verdict::legal);
    scene.moves[0].path = written_back(move.path, scene.elements[move.element].size);
    CHECK(play(scene).moves.front().verdict == Verdict::legal);
}

TEST_CASE(
    "the end of a group's hidden legal path is reached, typed to 0.1 mm too, and alike wherever the scene is put") {
    const int format = GENERATE(1, 2);
    CAPTURE(format);
    for (unsigned seed = 0; seed < trials(70); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed, format);
        const Scene written = random.legal_group_move(2);
        const Scene scene = with_end_only(written);
        CHECK(play(scene).ok());

        // Rounding may itself put the end against an enemy, and then that is what the scene says.
        const MoveOutcome rounded_off = play(with_end_typed(scene)).moves.front();
        CHECK((rounded_off.ok() || has(rules_broken(rounded_off), rule::move_contact)));
        check_alike(scene, with_end_only(displaced(written, anywhere(random), seed % 2 == 0)));
    }
}

TEST_CASE("a group's typed end is reached when it just misses what a threat zone asks of the end") {
    const unsigned seed = GENERATE(148U, 273U, 652U, 775U, 777U);
    CAPTURE(seed);
    CHECK(play(with_end_typed(with_end_only(RandomTables(seed, 2).legal_group_move(2)))).ok());
}

TEST_CASE("a solved bound is legal when written back as paths or as ends, and leaves no bases overlapping") {
    const int format = GENERATE(1, 2);
    CAPTURE(format);
    for (unsigned seed = 0; seed < trials(40); ++seed) {
        CAPTURE(seed);
        const Scene scene = RandomTables(seed, format).spontaneous_bound();
        const Outcome solved = play(scene);
        Scene paths = scene;
        Scene ends = scene;
        for (const MoveOutcome& move : solved.moves) {
            CHECK((move.verdict == Verdict::legal || move.rule == rule::spontaneous_no_target));
            paths.moves[move.entry].path = written_back(move.path, scene.elements[move.element].size);
            ends.moves[move.entry].to = as_reported(move.path.end());
        }
        for (Scene* drawn : {&paths, &ends}) {
            CAPTURE(drawn == &paths);
            for (const MoveOutcome& move : play(*drawn).moves) CHECK(move.verdict == solved.moves[move.entry].verdict);
            drawn->waive = {{"zone.threat"}};
            for (Move& move : drawn->moves) move.action = TacticalMove{};
            CHECK(play(*drawn).ok());
        }
        CHECK(reads_back(scene, solved));
    }
}

TEST_CASE("whatever steps the search's quick test passes, the judge admits") {
    const int format = GENERATE(1, 2);
    unsigned passed = 0;
    unsigned refused = 0;
    // Fewer tables say too little about how seldom the two differ.
    for (unsigned seed = 0; seed < std::max(300U, trials(300)); ++seed) {
        CAPTURE(format, seed);
        RandomTables random(seed, format);
        const Scene scene = random.table(3 + random.below(10));
        const Position position(scene);
        const Rulebook rules = scene.rulebook();
        const Element& mover = position[0];
        for (int attempt = 0; attempt < 12; ++attempt) {
            std::vector<WrittenStep> steps{random.step()};
            if (random.chance(0.5)) steps.push_back(random.step());
            // Half of them close on another base, which may give them leeway and a lane.
            const ElementId other = 1 + random.below(scene.elements.size() - 1);
            const Edge edge = position[other].side == mover.side ? Edge::rear : Edge::front;
            if (attempt % 2 == 0) {
                steps.push_back({.kind = StepKind::direct,
                                 .placement = placement_at(contact_pose(position[other].footprint(), edge))});
            }
            const Path path = placed_path(position, 0, steps);
            const Ground ground({position, rules, 0}, area_of(path, mover.size), path.end());
            std::vector<Zone> zones = ground.zones();
            std::erase_if(zones, [](const Zone& zone) { return zone.admits_anything(); });
            StepTest test(zones, {mover.size, path.start, path.end(), ground.leeway(path.end())});
            const bool passes = test.try_steps(path.steps).has_value();
            if (passes) CHECK(ground.admits(path));
            passed += passes ? 1 : 0;
            refused += !passes && ground.admits(path) ? 1 : 0;
        }
    }
    // It may be the stricter, as with a step straight back out of a threat zone, but seldom.
    CHECK(passed > 20 * refused);
}
