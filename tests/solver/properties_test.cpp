#include <catch2/catch.hpp>

#include "solver/play.h"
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

/// The scene mirrored or not, then turned, moved, and listed backwards.
Scene displaced(Scene scene, const Pose& frame, bool mirrored) {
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

Pose anywhere(RandomTables& random) {
    return {{random.between(-5000, 5000), random.between(-5000, 5000)}, random.between(0, 360)};
}

}  // namespace

TEST_CASE("a written path has the same verdict and distance wherever the scene is put") {
    for (unsigned seed = 0; seed < trials(400); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed);
        Scene scene = random.legal_move(0);
        if (random.chance(0.6)) scene.moves[0].path->push_back(random.step());
        check_alike(scene, listed_backwards(displaced(scene, anywhere(random), random.chance(0.5))));
    }
}

TEST_CASE("a searched move has the same verdict and distance wherever the scene is put") {
    for (unsigned seed = 0; seed < trials(100); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed);
        const Scene scene = with_end_only(random.legal_move(random.chance(0.7) ? 2 : -0.9));
        check_alike(scene, listed_backwards(displaced(scene, anywhere(random), random.chance(0.5))));
    }
}

TEST_CASE("a spontaneous bound has the same verdicts and distances wherever the scene is put") {
    for (unsigned seed = 0; seed < trials(30); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed);
        const Scene scene = random.spontaneous_bound();
        check_alike(scene, displaced(scene, anywhere(random), seed % 2 == 0));
    }
}

TEST_CASE("the end of a hidden legal path is never called illegal, and is nearly always reached") {
    const unsigned count = trials(1000);
    unsigned found = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Scene scene = with_end_only(RandomTables(seed).legal_move(2));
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

TEST_CASE("the end of a group's hidden legal path is reached, by the same distances wherever the scene is put") {
    for (unsigned seed = 0; seed < trials(200); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed);
        const Scene written = random.legal_group_move(2);
        const Scene scene = with_end_only(written);
        CHECK(play(scene).ok());
        check_alike(scene, with_end_only(displaced(written, anywhere(random), seed % 2 == 0)));
    }
}

TEST_CASE("a solved bound is legal when written back as paths or as ends, and leaves no bases overlapping") {
    for (unsigned seed = 0; seed < trials(60); ++seed) {
        CAPTURE(seed);
        const Scene scene = RandomTables(seed).spontaneous_bound();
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
            for (Move& move : drawn->moves) move.action = TacticalMove{};
            CHECK(play(*drawn).ok());
        }
        const std::vector<Element> after = elements_after(scene, solved, solved.moves.size());
        for (std::size_t i = 0; i < after.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                CHECK(penetration(after[i].footprint().corners(), after[j].footprint().corners()) < 0.1001);
            }
        }
    }
}
