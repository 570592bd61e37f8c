#include <csignal>

#include "cli/commands.h"
#include "scene/schema.h"

namespace sponno {
namespace {

Status run_command(const Arguments& arguments) {
    Console console(arguments.quiet);
    if (arguments.command == "check") return run_check(arguments, console);
    if (arguments.command == "explain") return run_explain(arguments, console);
    if (arguments.command == "solve") return run_solve(arguments, console);
    if (arguments.command == "options") return run_options(arguments, console);
    if (arguments.command == "render") return run_render(arguments, console);
    if (arguments.command == "build") return run_build(arguments, console);
    if (arguments.command == "init") return run_init(arguments, console);
    if (arguments.command == "edition") return run_edition(arguments, console);
    if (arguments.command == "serve") run_serve(arguments);
    console.print(scene_schema());
    return Status::ok;
}

}  // namespace
}  // namespace sponno

int main(int count, char** words) {
    using namespace sponno;
    // A closed pipe or a file size limit is then a failed write, with a message, and not a silent death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const std::optional<Arguments> arguments = parse_arguments(count, words);
        return static_cast<int>(arguments ? run_command(*arguments) : Status::ok);
    } catch (const std::bad_alloc&) {
        write_standard_error("sponno: error: there is not enough memory\n");
    } catch (const std::exception& error) {
        write_standard_error(std::string("sponno: error: ") + error.what() + '\n');
    }
    return static_cast<int>(Status::bad_input);
}
