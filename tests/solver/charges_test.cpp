#include <fmt/format.h>

#include "rules/advance/support.h"
#include "rules/contact.h"
#include "support/played.h"
#include "support/random_tables.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

constexpr std::size_t bounds = 7;

std::string names(char letter, std::size_t count) {
    std::string list;
    for (std::size_t i = 0; i < count; ++i) list += fmt::format("{}{}{}", i == 0 ? "" : ", ", letter, i);
    return '[' + list + ']';
}

/// Two ranks of 3 to 5 files, up to 25 degrees askew, whose nearest corner is 20 to 150 mm from a long line.
Scene charge(unsigned seed) {
    RandomTables random(seed);
    const std::size_t files = 3 + random.below(3);
    const double facing = random.between(-25, 25);
    const double lead = facing > 0 ? 20 : 20 - 40.0 * static_cast<double>(files);
    const double y = -random.between(20, 150) - lead * std::sin(radians(facing));
    const double x = random.between(-120, -40);
    const char* type = std::array{"Wb(F)", "Wb(O)", "Kn(F)", "Kn(O)"}[random.below(4)];
    std::string text = fmt::format(
        "format: 2\ngroups:\n  line: {{side: enemy, type: Bd(O), at: [220, 0], ranks: [{}]}}\n"
        "  host: {{side: own, type: {}, at: [{:.2f}, {:.2f}], facing: {:.2f}, ranks: [{}, {}]}}\nmoves:\n",
        names('X', 12), type, x, y, facing, names('A', files), names('B', files));
    for (std::size_t bound = 0; bound < bounds; ++bound)
        text += "  - {group: host, spontaneous: true}\n  - next: bound\n";
    return scene_from(text);
}

/// It is left with some of its move, and has neither met the enemy nor fallen in behind a friend who has.
bool is_held_up(const Scene& scene, const MoveOutcome& move) {
    const auto is_enemy = [&](Thing thing) { return scene.elements[thing.index].side == Side::enemy; };
    return !move.contact && !move.squared_up_on &&
           std::none_of(move.stopped_by.begin(), move.stopped_by.end(), is_enemy) &&
           move.distance + move.reduction < move.allowance.mm - 1.5;
}

}  // namespace

TEST_CASE("two ranks that charge a line end fighting or in column behind, and few are held up") {
    unsigned bases = 0;
    unsigned jammed = 0;
    unsigned held_up = 0;
    for (unsigned seed = 0; seed < trials(60); ++seed) {
        CAPTURE(seed);
        const Scene scene = charge(seed);
        const Outcome outcome = play(scene);
        CHECK(outcome.ok());
        const Position end(scene, elements_after(scene, outcome, outcome.moves.size()));
        for (const MoveOutcome& move : outcome.moves) {
            if (move.bound > 0) break;
            ++bases;
            jammed += is_fighting(end, head_of_column(end, move.element)) ? 0 : 1;
            held_up += scene.elements[move.element].name[0] == 'A' && is_held_up(scene, move) ? 1 : 0;
        }
        const std::size_t each_bound = outcome.moves.size() / bounds;
        for (std::size_t count = each_bound; count <= outcome.moves.size(); count += each_bound) {
            CHECK(load_scene(write_scene(scene, elements_after(scene, outcome, count))).scene.has_value());
        }
    }
    CAPTURE(bases, jammed, held_up);
    CHECK(100 * jammed <= bases);
    CHECK(100 * held_up <= 2 * (bases / 2));
}

TEST_CASE("no advance shifts one way and then the other, or pays for a wheel that it at once undoes") {
    for (unsigned seed = 0; seed < trials(20); ++seed) {
        CAPTURE(seed);
        for (const MoveOutcome& move : play(charge(seed)).moves) {
            if (move.contact || move.squared_up_on) continue;
            double aside = 0;
            const Step* before = nullptr;
            for (const Step& step : move.path.steps) {
                const double shift = step.kind == StepKind::shift ? step.motion.from.to_own(step.motion.to.at).x : 0;
                CHECK(shift * aside >= 0);
                aside += shift;
                if (before != nullptr && before->kind == StepKind::wheel)
                    CHECK(step.motion.by * before->motion.by >= 0);
                before = &step;
            }
        }
    }
}

TEST_CASE("in format 2 a group advances from its better end, and an order that holds one up says by whom") {
    const std::string scene = R"(
groups:
  line: {side: enemy, type: Bd(O), at: [220, 0], ranks: [[S, T, U, V, W, X, Y, Z]]}
  host: {side: own, type: Kn(O), at: [-5, -200], facing: -20, ranks: [[A, B, C]]}
moves: [{group: host, spontaneous: true)";
    const Outcome chosen = played_as_expected("format: 2" + scene + "}]");
    CHECK(chosen.moves[0].element == id_of(scene_from(scene + "}]"), "C"));
    for (const MoveOutcome& move : chosen.moves) CHECK(move.distance == Approx(75));

    const Outcome ordered = played_as_expected("format: 2" + scene + ", order: [A, B, C]}]");
    CHECK(ordered.moves[1].held_up_by == ordered.moves[2].element);
    CHECK(played_as_expected(scene + "}]").moves[1].held_up_by == ordered.moves[2].element);
}

TEST_CASE("rear support stays, and an overlap stays unless it can reach its target") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Kn(O), contact: X}
  B: {side: own, type: Kn(F), behind: A}
  C: {side: own, type: Wb(O), left_of: A}
  D: {side: own, type: Kn(O), right_of: A}
moves:
  - {element: B, spontaneous: true, to: {offset: {back: 5}}, expect: {rule: spontaneous.full-distance}}
  - {element: B, spontaneous: true, expect: {distance: 0}}
  - {element: C, spontaneous: true, expect: {distance: 0}}
  - {element: D, spontaneous: true, to: {right_of: A}, expect: illegal}
  - {element: D, spontaneous: true, expect: {end: {contact: X, edge: left}}}
)");
}

TEST_CASE("one that goes round a fighting friend stops level, and a flank short of its start is the owner's choice") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  A: {side: own, type: Wb(O), contact: X}
  B: {side: own, type: LH(O), at: [-31, -20]}
moves:
  - {element: B, spontaneous: true, what_if: true, to: {contact: X, edge: right}}
  - {element: B, spontaneous: true, expect: {end: {left_of: A}}}
)");
}

TEST_CASE("an advance goes round a little impassable ground, and the owner may stop there instead") {
    const auto [edge, end] = GENERATE(std::pair("-12", "[8, 92]"), std::pair("21", "[0, 25]"));
    played_as_expected(fmt::format(R"(
elements:
  X: {{side: enemy, type: Bd(O), at: [0, 300]}}
  A: {{side: own, type: Kn(F), at: [0, 0]}}
terrain: {{pond: {{kind: impassable, outline: [[-70, 25], [{0}, 25], [{0}, 50], [-70, 50]]}}}}
moves:
  - {{element: A, spontaneous: true, what_if: true, to: {{at: [0, 25]}}}}
  - {{element: A, spontaneous: true, expect: {{end: {{at: {1}}}}}}}
)",
                                   edge, end));
}

TEST_CASE("an advance does not spend its whole move shifting away from its target") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 300]}
  A: {side: own, type: Wb(O), at: [0, 0]}
groups: {line: {side: own, type: Sp(O), at: [-40, 20], ranks: [[F, G, H]]}}
moves: [{element: A, spontaneous: true, expect: {end: {at: [0, 5]}}}]
)");
}

TEST_CASE("the reduction does not eat a whole move that has clear ground ahead") {
    // A's whole move would be a wheel on the corner that it shares with B.
    const Outcome outcome = played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [300, 30]}
  A: {side: own, type: Wb(O), at: [0, 0]}
  B: {side: own, type: Wb(O), right_of: A}
moves: [{element: A, spontaneous: true}]
)");
    CHECK(outcome.moves[0].distance > 40);
}
