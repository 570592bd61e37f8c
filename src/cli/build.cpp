#include "project/build.h"

#include <fmt/format.h>

#include "cli/commands.h"
#include "project/starter.h"
#include "report/github.h"
#include "report/tally.h"

namespace sponno {
namespace {

std::string summary(const BuildOptions& options, const BuildResult& result) {
    const std::string output = options.output.string();
    const std::string content = counted(result.pages, "page") + " and " + counted(result.scenes, "scene");
    if (options.check) {
        if (result.status != Status::ok) return fmt::format("The check of {} failed.\n", output);
        return fmt::format("{} is up to date with {}, and every verdict is as expected.\n", output, content);
    }
    std::string changes = counted(result.written, "file") + " written";
    if (result.removed > 0) changes += fmt::format(", {} removed", result.removed);
    if (result.status != Status::ok) return fmt::format("The build of {} had errors: {}.\n", output, changes);
    if (result.written + result.removed == 0) changes = "nothing had changed";
    return fmt::format("Built {} from {}: {}.\n", (options.output / "index.html").string(), content, changes);
}

}  // namespace

Status run_build(const Arguments& arguments, Console& console) {
    BuildOptions options{.source = arguments.source,
                         .paper = arguments.paper == "letter" ? Paper::letter : Paper::a4,
                         .size = arguments.size == "fit" ? HandoutSize::fit : HandoutSize::true_size,
                         .check = arguments.check,
                         .force = arguments.force,
                         .redraw = arguments.redraw,
                         .jobs = arguments.jobs,
                         .progress = [&](std::size_t done, std::size_t total) { console.progress(done, total); }};
    if (arguments.output == "-") throw UsageError("a site cannot go to standard output; give -o a folder");
    if (!arguments.output.empty()) options.output = arguments.output;
    if (!arguments.templates.empty()) options.templates = arguments.templates;
    if (!arguments.table.empty()) options.table = arguments.table;

    const BuildResult result = build_site(real_disk(), real_disk(), options);
    if (arguments.format == "github") {
        console.print(github_annotations(result.diagnostics));
    } else {
        console.complain(result.diagnostics);
    }
    console.inform(summary(options, result));
    return result.status;
}

Status run_init(const Arguments& arguments, Console& console) {
    if (arguments.output.empty()) throw UsageError("init needs a folder");
    std::string lines = fmt::format("Started a project in {}:\n", arguments.output);
    for (const std::string& file : write_starter(real_disk(), arguments.output)) lines += "  " + file + '\n';
    if (!starter_knows_its_source()) {
        lines += "This sponno was not built from a public clone, so fill in the top of the workflow before you push.\n";
    }
    console.inform(lines + "In that folder, \"sponno build\" makes the site and \"sponno serve\" opens the editor.\n");
    return Status::ok;
}

}  // namespace sponno
