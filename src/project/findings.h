#pragma once

#include <algorithm>
#include <vector>

#include "project/scene_file.h"

namespace sponno {

/// What one part of a build has to say.
struct Findings {
    Status status = Status::ok;
    std::vector<Diagnostic> diagnostics;

    void add(const Findings& other) {
        status = std::max(status, other.status);
        diagnostics.insert(diagnostics.end(), other.diagnostics.begin(), other.diagnostics.end());
    }
    /// Diagnostics of a user's file: any error among them is bad input.
    void add_faults(const std::vector<Diagnostic>& faults) {
        add({has_errors(faults) ? Status::bad_input : Status::ok, faults});
    }
    void error(Status how_bad, const FilePath& file, std::string message, std::string hint = {}) {
        add({how_bad, {file_error(file, std::move(message), std::move(hint))}});
    }
    void warning(const FilePath& file, std::string message, std::string hint = {}) {
        error(Status::ok, file, std::move(message), std::move(hint));
        diagnostics.back().severity = Severity::warning;
    }
};

}  // namespace sponno
