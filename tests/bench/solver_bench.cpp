// How long the solver takes over a searched move, and how a bound's cost grows with the size of the table.
#include <fmt/format.h>

#include <ctime>

#include "bench/median.h"
#include "solver/play.h"
#include "support/searched_move.h"

using namespace sponno;
using testing::median;

namespace {

/// Processor time, which other work on the machine disturbs less than it does the clock.
double milliseconds_to_play(const Scene& scene, Outcome& outcome) {
    const std::clock_t start = std::clock();
    outcome = play(scene);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(const char* what, const std::vector<double>& times) {
    fmt::print("  {:<34} {:>5} moves   median {:6.2f} ms   worst {:6.1f} ms\n", what, times.size(), median(times),
               *std::max_element(times.begin(), times.end()));
}

void time_searches() {
    std::vector<double> all;
    std::vector<double> legal;
    std::vector<double> illegal;
    for (unsigned seed = 0; seed < 600; ++seed) {
        Outcome outcome;
        all.push_back(milliseconds_to_play(testing::searched_move(seed), outcome));
        (outcome.moves[0].verdict == Verdict::legal ? legal : illegal).push_back(all.back());
    }
    fmt::print("A move among 12 bases that no single step can make\n");
    report("all", all);
    report("a way is found", legal);
    report("there is none", illegal);
}

/// The same skirmish of five warbands and five blades, again and again across the table. All of them advance.
Scene battle(std::size_t elements) {
    Scene scene{.edition = builtin_edition("dbm-3.0")};
    for (std::size_t i = 0; i < elements; ++i) {
        const std::size_t skirmish = i / 10;
        const std::size_t row = skirmish / 15;
        const Point middle{400.0 * static_cast<double>(skirmish % 15), 500.0 * static_cast<double>(row)};
        const bool own = i % 10 < 5;
        const Pose flank = own ? Pose{middle + Point{-80, -50}, 10} : Pose{middle + Point{85, 70}, 180};
        scene.elements.push_back({.name = std::to_string(i),
                                  .side = own ? Side::own : Side::enemy,
                                  .type = own ? TroopType{"Wb", 'F'} : TroopType{"Bd", 'O'},
                                  .size = {40, own ? 20.0 : 15.0},
                                  .pose = flank.moved({40.0 * static_cast<double>(i % 5), 0})});
        scene.moves.push_back({.movers = {i}, .action = SpontaneousAdvance{}, .edition = scene.edition});
    }
    return scene;
}

/// The small table is played ten times to the large one's once, so that both are as exposed to the machine's noise.
void time_tables() {
    constexpr int rounds = 9;
    constexpr int repeats = 10;
    const Scene small = battle(200);
    const Scene large = battle(2000);
    std::vector<double> small_times(rounds);
    std::vector<double> large_times(rounds);
    for (int round = 0; round < rounds; ++round) {
        Outcome outcome;
        for (int i = 0; i < repeats; ++i) small_times[round] += milliseconds_to_play(small, outcome) / repeats;
        large_times[round] = milliseconds_to_play(large, outcome);
    }
    fmt::print("Every element advancing: 200 in {:.1f} ms, 2,000 in {:.1f} ms, {:.1f} times as long\n",
               median(small_times), median(large_times), median(large_times) / median(small_times));
}

}  // namespace

int main() {
    time_searches();
    time_tables();
}
