#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/outcome.h"
#include "scene/load_scene.h"

namespace sponno {

/// How some work ended, from best to worst. Each value is the program's exit code.
enum class Status { ok = 0, unexpected = 1, bad_input = 2 };

/// A scene file that has been read and played: all that a report needs.
struct CheckedScene {
    std::string file;
    std::vector<Diagnostic> diagnostics;  ///< Faults in the file and warnings; not verdicts that were unexpected.
    std::optional<Scene> scene;           ///< Absent if it could not be read. A bad caption leaves it, with an error.
    Outcome outcome;
    SourceText source;

    [[nodiscard]] Status status() const {
        if (!scene || has_errors(diagnostics)) return Status::bad_input;
        return outcome.ok() ? Status::ok : Status::unexpected;
    }
};

/// Reads a scene, plays it, and checks that its captions can be filled in.
CheckedScene check_scene(std::string_view bytes, const LoadOptions& options = {});
/// The same for one that has been read from `file` already.
CheckedScene check_loaded(std::string file, LoadedScene loaded);

/// An error at the place of each expectation that a move does not meet. Its hint is the grounds of the verdict.
std::vector<Diagnostic> mismatch_diagnostics(const CheckedScene& checked, const MoveOutcome& move);

/// The file's own diagnostics, then those of each move. What a group's elements share is said once.
std::vector<Diagnostic> all_diagnostics(const CheckedScene& checked);

}  // namespace sponno
