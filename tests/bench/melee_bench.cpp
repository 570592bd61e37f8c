// Close quarters, beside the release that SPONNO_RELEASED names: a melee, and moves for which there is no way.

#include <fmt/format.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "bench/median.h"
#include "scene/write_scene.h"
#include "support/process.h"
#include "support/searched_move.h"

namespace sponno::testing {
namespace {

constexpr int rounds = 5;
constexpr unsigned searched_moves = 600;

/// Blocks of knights, four wide and two deep, each up to 25 degrees askew and 45 mm from a line of blades.
std::string melee(int blocks) {
    std::string groups;
    std::string moves;
    for (int block = 0; block < blocks; ++block) {
        const auto rank = [&](char letter, int files) {
            std::string names;
            for (int file = 0; file < files; ++file) names += fmt::format("{}{}_{}, ", letter, block, file);
            return '[' + names + ']';
        };
        // Ten kinds of block recur, so that ten times the melee is ten times the work.
        const int kind = block % 10;
        const int row = block / 10;
        const double facing = (kind % 2 == 0 ? 1 : -1) * (7 + 2 * kind);
        const double lead = facing > 0 ? 20 : -140;
        const Point line{700.0 * kind, 600.0 * row};
        groups += fmt::format(
            "  line{0}: {{side: enemy, type: Bd(O), at: [{1}, {2}], ranks: [{3}]}}\n"
            "  host{0}: {{side: own, type: Kn(F), at: [{4}, {5:.2f}], facing: {6}, ranks: [{7}, {8}]}}\n",
            block, line.x, line.y, rank('X', 6), line.x - 180 + 4 * kind,
            line.y - 45 - lead * std::sin(radians(facing)), facing, rank('A', 4), rank('B', 4));
        moves += fmt::format("  - {{group: host{}, spontaneous: true}}\n", block);
    }
    return "groups:\n" + groups + "moves:\n" + moves;
}

std::string searched_move_text(unsigned seed) {
    const Scene scene = searched_move(seed);
    const Placement& end = *scene.moves.front().to;
    return write_scene(scene, scene.elements) +
           fmt::format("moves:\n  - {{element: E0, to: {{at: [{:.6f}, {:.6f}], facing: {:.6f}}}}}\n", end.at.x,
                       end.at.y, *end.facing);
}

double children_milliseconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto milliseconds = [](timeval time) {
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e3;
    };
    return milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
}

nlohmann::json check(const std::string& program, const std::string& path) {
    const RunResult result = run({program, "check", "-j", "1", "--format", "json", path});
    if (result.exit_code > 1) throw std::runtime_error(program + " refused " + path + ": " + result.err);
    return nlohmann::json::parse(result.out).at("scenes");
}

/// Processor time for each program to check a path. They take turns.
std::vector<double> time_checks(const std::vector<std::string>& programs, const std::string& path) {
    std::vector<std::vector<double>> times(programs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < programs.size(); ++i) {
            const double before = children_milliseconds();
            run({programs[i], "check", "-j", "1", "--quiet", path});
            times[i].push_back(children_milliseconds() - before);
        }
    }
    std::vector<double> medians(programs.size());
    std::transform(times.begin(), times.end(), medians.begin(), median);
    return medians;
}

void row(const std::string& work, const char* beside, double ours, double theirs) {
    fmt::print("| {} | {} | {:.0f} ms | {:.0f} ms | {:.2f} |\n", work, beside, ours, theirs, ours / theirs);
}

void time_melees(const std::vector<std::string>& programs) {
    const TempFolder folder;
    folder.write("small.yaml", melee(10));
    folder.write("large.yaml", melee(100));
    check(programs[0], folder / "small.yaml");
    const std::vector<double> small = time_checks(programs, folder / "small.yaml");
    const std::vector<double> large = time_checks(programs, folder / "large.yaml");
    row("A melee of 80 knights", "version 1.0", small[0], small[1]);
    row("A melee of 800", "version 1.0", large[0], large[1]);
    row("The same", "a melee of 80", large[0], small[0]);
}

void time_impossible_moves(const std::vector<std::string>& programs) {
    const TempFolder folder;
    const auto name = [](unsigned seed) { return fmt::format("{:04}.yaml", seed); };
    for (unsigned seed = 0; seed < searched_moves; ++seed) folder.write("all/" + name(seed), searched_move_text(seed));
    const nlohmann::json now = check(programs[0], folder / "all");
    const nlohmann::json then = check(programs[1], folder / "all");
    int impossible = 0;
    int missed = 0;
    for (unsigned seed = 0; seed < searched_moves; ++seed) {
        const nlohmann::json& ours = now[seed].at("moves")[0];
        const nlohmann::json& theirs = then[seed].at("moves")[0];
        if (ours.at("verdict") == "legal") continue;
        if (theirs.at("verdict") == "legal") {
            // An end that a corrected rule forbids is no way missed.
            missed += ours.at("rule") == "move.contact" ? 0 : 1;
            continue;
        }
        ++impossible;
        folder.write("impossible/" + name(seed), folder.read("all/" + name(seed)));
    }
    const std::vector<double> times = time_checks(programs, folder / "impossible");
    row(fmt::format("{} moves that have no way", impossible), "version 1.0", times[0], times[1]);
    fmt::print("Of {} searched moves, version 1.0 finds a way for {} that this does not.\n", searched_moves, missed);
}

}  // namespace
}  // namespace sponno::testing

int main() {
    const char* released = std::getenv("SPONNO_RELEASED");
    if (released == nullptr) {
        fmt::print(stderr, "Set SPONNO_RELEASED to the program of version 1.0, as `make bench` does.\n");
        return 2;
    }
    const std::vector<std::string> programs{SPONNO_PROGRAM, released};
    sponno::testing::time_melees(programs);
    sponno::testing::time_impossible_moves(programs);
}
