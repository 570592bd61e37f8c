#include "yaml/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>

#include "yaml/characters.h"

namespace sponno {
namespace {

constexpr std::size_t longest_quoted_word = 60;

std::string painted(std::string_view text, std::string_view code, bool colour) {
    return colour ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

}  // namespace

std::string format_diagnostic(const Diagnostic& diagnostic, bool colour) {
    const bool error = diagnostic.severity == Severity::error;
    const std::string_view ink = error ? "1;31" : "1;35";
    std::string place = diagnostic.file;
    if (diagnostic.line > 0) place += fmt::format(":{}:{}", diagnostic.line, std::max(diagnostic.column, 1));
    const std::string lead = (place.empty() ? "" : painted(place + ":", "1", colour) + " ") +
                             painted(error ? "error:" : "warning:", ink, colour);
    if (diagnostic.quoted.empty()) return fmt::format("{} {}\n", lead, diagnostic.sentence());

    // A tab is quoted as one space, so that the underline stays under the fault.
    std::string quoted = diagnostic.quoted;
    std::replace(quoted.begin(), quoted.end(), '\t', ' ');
    const std::string number = std::to_string(diagnostic.line);
    const std::string indent(static_cast<std::size_t>(std::max(diagnostic.column - diagnostic.quoted_column, 0)), ' ');
    const std::string underline(static_cast<std::size_t>(std::max(diagnostic.width, 1)), '^');
    return fmt::format("{} {}\n  {} | {}\n  {} | {}{}{}{}\n", lead, diagnostic.message, number, quoted,
                       std::string(number.size(), ' '), indent, painted(underline, ink, colour),
                       diagnostic.hint.empty() ? "" : " ", diagnostic.hint);
}

std::string format_diagnostics(std::span<const Diagnostic> diagnostics, bool colour) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += format_diagnostic(diagnostic, colour);
    return text;
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

std::string in_quotes(std::string_view word) {
    std::string shown(first_characters(word, longest_quoted_word));
    std::replace(shown.begin(), shown.end(), '\n', ' ');
    return '"' + shown + (shown.size() < word.size() ? "...\"" : "\"");
}

std::string as_name(std::string_view name) {
    const bool one_word =
        !name.empty() && name.size() <= longest_quoted_word && name.find_first_of(" \t\n,;:") == std::string_view::npos;
    return one_word ? std::string(name) : in_quotes(name);
}

}  // namespace sponno
