#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sponno {

enum class Severity { error, warning };

/// Something wrong with a user's file, complete enough to print after the file has gone.
struct Diagnostic {
    std::string file;
    int line = 0;    ///< From 1; 0 if the fault is with the file as a whole.
    int column = 0;  ///< From 1, in characters.
    int width = 0;   ///< How many characters are at fault, on that line.
    Severity severity = Severity::error;
    std::string message;
    std::string hint;       ///< What to do about it, such as `did you mean "Wb(F)"?`; may be empty.
    std::string quoted;     ///< The line, or the part of a long one round the fault.
    int quoted_column = 1;  ///< The column of the first character of `quoted`.

    /// The message and the hint as one line, for reports that have no place for a hint.
    [[nodiscard]] std::string sentence() const { return hint.empty() ? message : message + "; " + hint; }
};

/// "file:line:column: error: message", then the line quoted with the fault underlined. Ends in a newline.
std::string format_diagnostic(const Diagnostic& diagnostic, bool colour = false);
std::string format_diagnostics(std::span<const Diagnostic> diagnostics, bool colour = false);

bool has_errors(std::span<const Diagnostic> diagnostics);

/// A user's word in double quotes for a message: on one line, and cut short if it is long.
std::string in_quotes(std::string_view word);
/// The same for a name or a key, which needs no quotes if it is one short word.
std::string as_name(std::string_view name);

}  // namespace sponno
