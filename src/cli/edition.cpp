#include "cli/commands.h"
#include "scene/editions.h"
#include "scene/write_edition.h"
#include "yaml/suggest.h"

namespace sponno {

Status run_edition(const Arguments& arguments, Console& console) {
    const std::optional<std::string> text =
        write_builtin_edition(arguments.rules.empty() ? default_edition_id : arguments.rules);
    if (!text) {
        throw UsageError("there is no built-in edition " + in_quotes(arguments.rules) + "; write " +
                         list_of_choices({builtin_edition_ids.begin(), builtin_edition_ids.end()}));
    }
    console.print(*text);
    return Status::ok;
}

}  // namespace sponno
