#include <algorithm>
#include <set>

#include "cli/commands.h"
#include "project/jobs.h"
#include "project/scene_file.h"
#include "project/scene_list.h"
#include "report/explain.h"
#include "report/github.h"
#include "report/json.h"
#include "report/junit.h"
#include "report/plain.h"
#include "report/words.h"
#include "scene/write_scene.h"
#include "solver/play.h"

namespace sponno {
namespace {

/// The edition that --rules names has errors. They have been printed, but a report for programs needs them too.
class BadRules : public UsageError {
public:
    explicit BadRules(std::vector<Diagnostic> found)
        : UsageError("--rules: the edition has errors"), diagnostics(std::move(found)) {}

    std::vector<Diagnostic> diagnostics;
};

/// Prints what `describe` says of the one scene, and then anything that is wrong with it.
template <typename Describe>
Status describe_scene(const Arguments& arguments, Console& console, const Describe& describe) {
    const std::string& path = arguments.paths.front();
    const std::optional<CheckedScene> checked = check_listed(real_disk(), {path}, chosen_rules(arguments, console));
    if (!checked) throw UsageError(only_editions);
    if (const std::optional<Scene>& scene = checked->scene) console.print(describe(*scene, checked->outcome));
    console.complain(all_diagnostics(*checked));
    return checked->status();
}

/// The report in one format, a scene at a time.
class CheckReport {
public:
    CheckReport(const Arguments& arguments, Console& console) : format_(arguments.format), console_(console) {}

    /// Words a scene on the calling thread, and gives what is left to do in its turn.
    Report prepare(const CheckedScene& checked) {
        Tally tally;
        tally.add(checked);
        std::vector<Diagnostic> diagnostics;
        std::string text;
        std::string limits;
        if (format_ == "json") {
            text = scene_json(checked);
        } else if (format_ == "junit") {
            text = scene_junit(checked);
        } else if (format_ == "github") {
            text = github_annotations(all_diagnostics(checked));
        } else {
            text = scene_lines(checked, console_.colour());
            diagnostics = all_diagnostics(checked);
            if (checked.scene && tally.moves > 0) limits = not_judged_words(*checked.scene);
        }
        return [=, this] {
            tally_ += tally;
            if (!limits.empty()) limits_.insert(limits);
            if (format_ == "json" || format_ == "junit") return scenes_.push_back(text);
            if (format_ == "github" || tally.status() != Status::ok) {
                console_.print(text);
            } else {
                console_.inform(text);
            }
            console_.complain(diagnostics);
        };
    }

    Status finish() {
        if (format_ == "json") {
            console_.print(json_report(scenes_, tally_.status() == Status::ok));
        } else if (format_ == "junit") {
            console_.print(junit_report(scenes_, tally_));
        } else {
            console_.inform(tally_line(tally_));
            for (const std::string& sentence : limits_) console_.inform(sentence + '\n');
        }
        return tally_.status();
    }

    [[nodiscard]] bool empty() const { return tally_.scenes == 0; }

private:
    std::string format_;
    Console& console_;
    Tally tally_;
    std::vector<std::string> scenes_;
    std::set<std::string> limits_;
};

}  // namespace

std::shared_ptr<const Edition> chosen_rules(const Arguments& arguments, Console& console) {
    if (arguments.rules.empty()) return nullptr;
    const LoadedEdition loaded = load_edition(arguments.rules, edition_reader(real_disk(), ""));
    console.complain(loaded.diagnostics);
    if (loaded.edition) return loaded.edition;
    if (loaded.problem.empty()) throw BadRules(loaded.diagnostics);
    throw UsageError("--rules: " + Diagnostic{.message = loaded.problem, .hint = loaded.hint}.sentence());
}

Status run_check(const Arguments& arguments, Console& console) {
    CheckReport report(arguments, console);
    try {
        const std::shared_ptr<const Edition> rules = chosen_rules(arguments, console);
        const std::vector<ListedScene> scenes = list_scenes(real_disk(), arguments.paths);
        run_jobs_in_order(scenes.size(), arguments.jobs, [&](std::size_t index) {
            console.progress(index, scenes.size());
            const std::optional<CheckedScene> checked = check_listed(real_disk(), scenes[index], rules);
            return checked ? report.prepare(*checked) : Report();
        });
        if (report.empty()) throw UsageError(only_editions);
    } catch (const BadRules& error) {
        if (arguments.format == "text") throw;
        report.prepare({arguments.rules, error.diagnostics})();
    } catch (const std::runtime_error& error) {
        // A program that reads the report must get one, even when no scene could be looked at.
        if (arguments.format == "text" || !report.empty()) throw;
        const std::string& path = arguments.paths.front();
        report.prepare({path, {file_error(path, error.what())}})();
    }
    return report.finish();
}

Status run_explain(const Arguments& arguments, Console& console) { return describe_scene(arguments, console, explain); }

Status run_solve(const Arguments& arguments, Console& console) {
    return describe_scene(arguments, console, [](const Scene& scene, const Outcome& outcome) {
        return write_scene(scene, elements_after(scene, outcome, outcome.moves.size()));
    });
}

}  // namespace sponno
