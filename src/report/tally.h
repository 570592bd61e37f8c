#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "report/checked_scene.h"

namespace sponno {

/// What a run has found so far.
struct Tally {
    std::size_t scenes = 0;
    std::size_t bad_scenes = 0;
    std::size_t still_scenes = 0;  ///< Good ones that have no moves.
    std::size_t moves = 0;
    std::size_t unexpected_moves = 0;
    std::size_t ruled_moves = 0;             ///< By the umpire.
    std::vector<std::string> disagreements;  ///< A line for each of those on which the solver differs.

    void add(const CheckedScene& checked) {
        ++scenes;
        if (checked.status() == Status::bad_input) ++bad_scenes;
        if (checked.status() == Status::ok && checked.outcome.moves.empty()) ++still_scenes;
        moves += checked.outcome.moves.size();
        for (const MoveOutcome& move : checked.outcome.moves) unexpected_moves += move.ok() ? 0 : 1;
        for (const MoveOutcome& move : checked.outcome.moves) {
            if (!is_overruled(*checked.scene, move)) continue;
            ++ruled_moves;
            if (move.verdict == move.solver_verdict) continue;
            disagreements.push_back(fmt::format("{}:{}: {}: the umpire rules it {}, and sponno finds it {}{}",
                                                checked.file, checked.scene->moves[move.entry].place.line,
                                                checked.scene->elements[move.element].name, keyword(move.verdict),
                                                keyword(move.solver_verdict),
                                                move.rule ? fmt::format(" ({})", keyword(*move.rule)) : ""));
        }
    }
    Tally& operator+=(const Tally& other) {
        scenes += other.scenes;
        bad_scenes += other.bad_scenes;
        still_scenes += other.still_scenes;
        moves += other.moves;
        unexpected_moves += other.unexpected_moves;
        ruled_moves += other.ruled_moves;
        disagreements.insert(disagreements.end(), other.disagreements.begin(), other.disagreements.end());
        return *this;
    }
    [[nodiscard]] Status status() const {
        if (bad_scenes > 0) return Status::bad_input;
        return unexpected_moves > 0 ? Status::unexpected : Status::ok;
    }
};

/// "1 scene", "3 scenes"
inline std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace sponno
