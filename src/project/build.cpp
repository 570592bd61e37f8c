#include "project/build.h"

#include "project/build_jobs.h"
#include "project/jobs.h"

namespace sponno {
namespace {

/// The folders within the source that hold no sources: the output and the templates, if they lie there.
std::vector<std::string> folders_to_skip(const Disk& disk, const BuildOptions& options, bool one_disk) {
    std::vector<FilePath> folders;
    if (one_disk) folders.push_back(options.output);
    if (options.templates) folders.push_back(*options.templates);
    std::vector<std::string> skipped;
    for (const FilePath& folder : folders) {
        if (!disk.is_inside(folder, options.source)) continue;
        if (disk.is_inside(options.source, folder)) {
            throw DiskError(folder.string() + " is the source folder; the output and the templates need their own");
        }
        skipped.push_back((disk.resolve(folder).lexically_relative(disk.resolve(options.source)) / "").string());
    }
    // So is an earlier build's output, wherever this one's goes.
    for (const std::string& file : disk.list(options.source)) {
        if (file.ends_with(std::string("/") + manifest_name)) skipped.push_back(file.substr(0, file.rfind('/') + 1));
    }
    return skipped;
}

/// The source may lie within the output, but nothing may be written into it.
void keep_out_of_source(const Disk& disk, const BuildOptions& options, std::span<const Target> targets) {
    if (!disk.is_inside(options.source, options.output)) return;
    const std::string source =
        (disk.resolve(options.source).lexically_relative(disk.resolve(options.output)) / "").string();
    for (const Target& target : targets) {
        if (!target.files.front().starts_with(source)) continue;
        throw DiskError("cannot write " + (options.output / target.files.front()).string() +
                        ": it would lie in the source folder; choose another folder with -o");
    }
}

/// Runs every job, and adds what each found in their order.
void run_all(BuildJobs& jobs, const SourceFolder& source, const BuildPlan& plan, const BuildOptions& options,
             Findings& findings) {
    const std::size_t pages = source.pages().size();
    const std::size_t total = source.scenes().size() + pages + plan.copies.size() + 2;
    std::atomic<std::size_t> done = 0;
    const auto run = [&](std::size_t count, const std::function<Findings(std::size_t)>& job) {
        run_jobs_in_order(count, options.jobs, [&](std::size_t index) -> Report {
            if (options.progress) options.progress(done++, total);
            return [&findings, found = job(index)] { findings.add(found); };
        });
    };
    run(source.scenes().size(), [&](std::size_t index) { return jobs.make_scene(index); });
    jobs.index_scenes();
    run(pages + plan.copies.size() + 1, [&](std::size_t index) {
        if (index == pages) return jobs.make_fixtures();
        if (index > pages) return jobs.make_copy(plan.copies[index - pages - 1]);
        Findings found = plan.page_faults[index];
        if (found.status == Status::ok) found.add(jobs.make_page(index));
        return found;
    });
    run(1, [&](std::size_t /*index*/) { return jobs.make_booklet(); });
}

void build(const Disk& sources, Disk& outputs, const BuildOptions& options, BuildResult& result, Findings& findings) {
    if (!sources.is_folder(options.source)) {
        return findings.error(Status::bad_input, options.source, "there is no such folder",
                              "name the folder that holds the pages and scenes, or start one with sponno init");
    }
    if (options.table && !sources.is_file(*options.table)) {
        return findings.error(Status::bad_input, *options.table, "there is no such file",
                              "--table takes the sponno.html that \"make web\" builds");
    }
    const bool one_disk = &sources == &outputs;
    Templates templates = load_templates(sources, options, findings);
    if (findings.status != Status::ok) return;
    const SourceFolder source(sources, options, folders_to_skip(sources, options, one_disk));
    findings.add(source.findings());
    result.pages = source.written_pages();
    result.scenes = source.scenes().size();
    if (result.pages + result.scenes == 0) {
        return findings.error(Status::bad_input, options.source, "there are no pages (.md) or scenes (.yaml) here");
    }

    const BuildPlan plan = plan_build(source, templates, options);
    if (one_disk) keep_out_of_source(sources, options, plan.targets);
    OutputFolder output(outputs, options);
    const Findings clashes = output.claim(plan.targets);
    findings.add(clashes);
    if (clashes.status != Status::ok) return;

    BuildJobs jobs(options, sources, source, std::move(templates), output);
    try {
        run_all(jobs, source, plan, options, findings);
        // A file with an error may hide what it used to make, such as a page's own scenes.
        if (findings.status != Status::bad_input) findings.add(output.sweep());
    } catch (const DiskError& error) {
        findings.error(Status::bad_input, "sponno", error.what());
    }
    result.drawn = jobs.drawn();
    result.written = output.written();
    result.removed = output.removed();
    output.finish();
}

}  // namespace

BuildResult build_site(const Disk& sources, Disk& outputs, const BuildOptions& options) {
    BuildResult result;
    Findings findings;
    try {
        build(sources, outputs, options, result, findings);
    } catch (const DiskError& error) {
        findings.error(Status::bad_input, "sponno", error.what());
    }
    result.status = findings.status;
    // A fault in an edition or a template is found by everything that uses it.
    std::set<std::string> said;
    for (Diagnostic& each : findings.diagnostics) {
        if (said.insert(format_diagnostic(each)).second) result.diagnostics.push_back(std::move(each));
    }
    return result;
}

}  // namespace sponno
