#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/temp_folder.h"

namespace sponno::testing {

struct RunOptions {
    std::filesystem::path folder;          ///< To run in; empty for the test's own.
    std::string input;                     ///< Standard input.
    std::vector<std::string> environment;  ///< "NAME=value", in addition to the test's own.
};

struct RunResult {
    int exit_code = 0;  ///< 128 plus the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A running program, found on PATH. If it is still running at the end, it is killed with its children.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const RunOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// What it has printed so far.
    [[nodiscard]] std::string out() const { return streams_.read("out"); }
    [[nodiscard]] std::string err() const { return streams_.read("err"); }
    [[nodiscard]] bool running();
    void signal(int number);
    RunResult wait();

private:
    void reap(int flags);

    TempFolder streams_;
    pid_t id_ = 0;
    std::optional<int> exit_code_;
};

/// Runs a program to its end. No shell is involved.
RunResult run(const std::vector<std::string>& command, const RunOptions& options = {});

/// Runs the sponno that was built with the tests.
RunResult run_sponno(std::vector<std::string> arguments, const RunOptions& options = {});

}  // namespace sponno::testing
