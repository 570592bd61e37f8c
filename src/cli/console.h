#pragma once

#include <chrono>
#include <mutex>
#include <span>
#include <string_view>

#include "yaml/diagnostic.h"

namespace sponno {

/// Standard output and standard error. Any thread may use it.
class Console {
public:
    explicit Console(bool quiet);
    ~Console();

    /// What was asked for, on standard output.
    void print(std::string_view text);
    /// The same, unless the user asked for quiet.
    void inform(std::string_view text);
    /// On standard error. Warnings are left out if the user asked for quiet.
    void complain(std::span<const Diagnostic> diagnostics);
    /// Shows a count on a terminal, once the work has gone on long enough for someone to wonder.
    void progress(std::size_t done, std::size_t total);

    [[nodiscard]] bool colour() const { return colour_; }

private:
    void clear_progress();

    std::mutex mutex_;
    bool quiet_;
    bool colour_;
    bool error_colour_;
    bool terminal_;
    bool progress_shown_ = false;
    std::chrono::steady_clock::time_point next_progress_;
};

/// Never fails: there would be nowhere left to say so.
void write_standard_error(std::string_view text);

}  // namespace sponno
