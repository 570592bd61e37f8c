#pragma once

#include "support/process.h"
#include "support/sample_project.h"

namespace sponno::testing {

/// A folder in which to run the program as a user would.
struct Workplace : TempFolder {
    [[nodiscard]] RunResult sponno(const std::vector<std::string>& arguments, std::string_view input = {}) const {
        return run_sponno(arguments, {.folder = path(), .input = std::string(input)});
    }
    /// Runs a line of shell, in which "$0" is the program.
    [[nodiscard]] RunResult shell(const std::string& line) const {
        return run({"sh", "-c", line, SPONNO_PROGRAM}, {.folder = path()});
    }
};

}  // namespace sponno::testing
