#include <fmt/format.h>
#include <fmt/ranges.h>

#include <catch2/catch.hpp>
#include <fstream>
#include <sstream>

#include "report/words.h"
#include "scene/editions.h"

using namespace sponno;

namespace {

std::string marked(const std::string& figure, bool verified) { return verified ? "**" + figure + "**" : figure; }

std::string depth_cell(const Troop& troop, std::size_t scale) {
    std::string text = figure_text(troop.depth[scale]);
    for (const auto& [grade, depth] : troop.depth_by_grade)
        text += fmt::format("; ({}) {}", grade, figure_text(depth[scale]));
    return marked(text, troop.depth_verified[scale]);
}

std::string troop_table(const Edition& edition) {
    std::string table =
        "| Code | Troops | Depth at 15mm | Depth at 25mm | Move | Passes through |\n|---|---|---|---|---|---|\n";
    for (const Troop& troop : edition.troops) {
        const bool all = troop.passes_through.size() == edition.troops.size();
        table += fmt::format("| {} | {}{} | {} | {} | {} | {} |\n", troop.code, troop.name,
                             troop.skirmisher ? " (skirmishers)" : "", depth_cell(troop, 0), depth_cell(troop, 1),
                             marked(figure_text(troop.move[Going::good].value_or(0)) + 'p', troop.move_verified),
                             all ? "any friend" : fmt::format("{}", fmt::join(troop.passes_through, ", ")));
    }
    return table;
}

}  // namespace

TEST_CASE("the manual's table of troops is the one that the built-in edition gives") {
    std::ostringstream manual;
    manual << std::ifstream(SPONNO_SOURCE_DIR "/docs/editions.md").rdbuf();
    const std::string table = troop_table(*builtin_edition(default_edition_id));
    INFO("Put this in docs/editions.md:\n" << table);
    CHECK(manual.str().find(table) != std::string::npos);
}
