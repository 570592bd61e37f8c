#include "cli/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "project/disk.h"

namespace sponno {
namespace {

using namespace std::chrono_literals;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return ::isatty(descriptor) == 1 && environment("TERM") != "dumb"; }

bool takes_colour(int descriptor) { return is_terminal(descriptor) && environment("NO_COLOR").empty(); }

}  // namespace

void write_standard_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

Console::Console(bool quiet)
    : quiet_(quiet),
      colour_(takes_colour(STDOUT_FILENO)),
      error_colour_(takes_colour(STDERR_FILENO)),
      terminal_(is_terminal(STDERR_FILENO)),
      next_progress_(std::chrono::steady_clock::now() + 500ms) {}

Console::~Console() { clear_progress(); }

void Console::print(std::string_view text) {
    const std::lock_guard lock(mutex_);
    clear_progress();
    write_standard_output(text);
}

void Console::inform(std::string_view text) {
    if (!quiet_) print(text);
}

void Console::complain(std::span<const Diagnostic> diagnostics) {
    const std::lock_guard lock(mutex_);
    for (const Diagnostic& each : diagnostics) {
        if (quiet_ && each.severity == Severity::warning) continue;
        clear_progress();
        write_standard_error(format_diagnostic(each, error_colour_));
    }
}

void Console::progress(std::size_t done, std::size_t total) {
    if (quiet_ || !terminal_) return;
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now < next_progress_) return;
    next_progress_ = now + 100ms;
    progress_shown_ = true;
    write_standard_error(fmt::format("\r{:>8} of {} done", done, total));
}

void Console::clear_progress() {
    if (progress_shown_) write_standard_error(fmt::format("\r{:30}\r", ""));
    progress_shown_ = false;
}

}  // namespace sponno
