#include "project/build_jobs.h"

#include <algorithm>
#include <cmath>

#include "figure/panels.h"
#include "page/address.h"
#include "page/site_paths.h"
#include "project/digest.h"
#include "render/render.h"
#include "report/explain.h"

namespace sponno {
namespace {

constexpr std::string_view edition_input = "edition:";

/// Enough for a forum or a slide, and less if that would take over 32 MB to draw.
double png_dpi(const Drawing& sheet) {
    constexpr double most_pixels = 8e6;
    constexpr double longest_side = 16'000;
    return std::min(120.0, 25.4 * std::min(std::sqrt(most_pixels / (sheet.width * sheet.height)),
                                           longest_side / std::max(sheet.width, sheet.height)));
}

/// The edition that most scenes use; in a tie the default, or else the first by name.
std::string commonest_edition(std::span<const SceneEntry> scenes) {
    std::string commonest(default_edition_id);
    std::map<std::string, std::size_t> counts{{commonest, 0}};
    for (const SceneEntry& scene : scenes) ++counts[scene.facts.edition];
    for (const auto& [name, count] : counts) {
        if (count > counts.at(commonest)) commonest = name;
    }
    return commonest;
}

Diagnostic template_diagnostic(const TemplateError& error, const Templates& templates, const FilePath& folder) {
    const FilePath file = folder / error.name();
    if (error.offset() == std::string::npos) return file_error(file, error.what());
    return SourceText(file.string(), templates.at(error.name())).error({error.offset(), error.offset()}, error.what());
}

}  // namespace

std::string digest_of_inputs(const Inputs& inputs) {
    Digest digest;
    for (const auto& [name, value] : inputs) digest << name << value;
    return digest.text();
}

std::string digest_of_entries(std::span<const SceneEntry> scenes, bool with_rules) {
    Digest digest;
    for (const SceneEntry& scene : scenes) {
        if (!with_rules && !scene.places.empty()) continue;
        digest << scene.name << scene.facts.title;
        digest << scene.table_fragment;
        if (!with_rules) continue;
        for (const RuleShown& shown : scene.facts.rules) {
            digest << keyword(shown.rule) << (shown.broken ? "broken" : "applied") << shown.label;
        }
        for (const auto& [page, figure] : scene.places) digest << page << figure.label << figure.id;
    }
    return digest.text();
}

BuildJobs::BuildJobs(const BuildOptions& options, const Disk& sources, const SourceFolder& source, Templates templates,
                     OutputFolder& output)
    : options_(options),
      sources_(sources),
      source_(source),
      output_(output),
      site_{std::move(templates)},
      builtin_editions_(digest_of_builtin_editions()),
      printing_{{"paper size", options.paper == Paper::a4 ? "a4" : "letter"}},
      scenes_(source.scenes().size()),
      handouts_(source.pages().size()) {
    if (options.size == HandoutSize::fit) printing_["size of the handouts"] = "fit";
}

Findings BuildJobs::attempt(const Target& target, const std::function<void()>& work) const {
    Findings findings;
    try {
        work();
    } catch (const DrawingError& error) {
        findings.error(Status::bad_input, target.origin, error.what());
    } catch (const TemplateError& error) {
        findings.add_faults({template_diagnostic(error, site_.templates, options_.templates.value_or("templates"))});
    }
    return findings;
}

Findings BuildJobs::produce(const Target& target, const Inputs& inputs, const std::function<Contents()>& make,
                            const std::optional<SceneFacts>& facts) {
    if (options_.check) return output_.verify(target, inputs);
    if (output_.is_current(target, inputs)) return {};
    Contents contents;
    const Findings findings = attempt(target, [&] { contents = make(); });
    return findings.status == Status::ok ? output_.store(target, inputs, contents, facts) : findings;
}

Inputs BuildJobs::scene_inputs(const SceneSource& scene) const {
    Inputs inputs{{"file:" + scene.file, digest_of_text(scene.bytes)}, {"built-in editions", builtin_editions_}};
    inputs.insert(printing_.begin(), printing_.end());
    return inputs;
}

/// Takes over the last build's work on a scene, without solving it, if none of its files has changed.
bool BuildJobs::reuse_scene(std::size_t index, const Target& target) {
    const Record* record = output_.earlier(target);
    if (options_.check || record == nullptr || !record->facts) return false;
    Inputs inputs = scene_inputs(source_.scenes()[index]);
    for (const auto& [name, digest] : record->inputs) {
        if (name.starts_with(edition_input)) inputs[name] = source_.edition_digest(name.substr(edition_input.size()));
        if (name == "outcome") inputs[name] = digest;
    }
    if (!output_.is_current(target, inputs)) return false;
    scenes_[index] = {digest_of_inputs(inputs), record->facts};
    return true;
}

Findings BuildJobs::make_scene(std::size_t index) {
    const SceneSource& source = source_.scenes()[index];
    const Target target = scene_target(source_, source);
    if (reuse_scene(index, target)) return {};
    // If it fails, its old figures stay, and so do the links to them.
    if (const Record* record = output_.earlier(target)) scenes_[index].facts = record->facts;

    const SolvedScene solved = source_.solve(source);
    const CheckedScene& checked = solved.checked;
    Findings findings{checked.status(), all_diagnostics(checked)};
    if (!checked.scene || findings.status == Status::bad_input) return findings;
    const Scene& scene = *checked.scene;
    const bool failed = findings.status == Status::unexpected;
    if (failed && !options_.force && !options_.check) return findings;

    Inputs inputs = scene_inputs(source);
    for (const std::string& file : solved.edition_files) {
        inputs[std::string(edition_input) + file] = source_.edition_digest(file);
    }
    // The words round every figure, so the last bits of the arithmetic do not count.
    inputs["outcome"] = digest_of(explain(scene, checked.outcome));
    // This keeps the next build from taking the scene for one that passed.
    if (failed) inputs["verdict"] = "unexpected";
    const bool own_edition = !builtin_edition(scene.rules) && !solved.edition_files.empty();
    const SceneFacts facts{scene.title, own_edition ? solved.edition_files.front() : scene.edition->id,
                           rules_shown(scene, checked.outcome)};

    const auto draw = [&] {
        const Panels panels(scene, checked.outcome);
        const Drawing sheet = panels.sheet({.forced = failed});
        ++drawn_;
        return Contents{render_svg(sheet),
                        figure_handout(scene, checked.outcome, panels, options_.paper, options_.size),
                        render_png(sheet, png_dpi(sheet)), checked.source.text()};
    };
    findings.add(produce(target, inputs, draw, facts));
    if (findings.status != Status::bad_input) scenes_[index] = {digest_of_inputs(inputs), facts};
    return findings;
}

void BuildJobs::index_scenes() {
    std::map<std::string, std::vector<std::pair<std::string, FigureMention>>> places;
    for (const PageOutline& page : source_.pages()) {
        for (const FigureMention& figure : page.figures) places[figure.scene].emplace_back(page.name, figure);
    }
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
        const std::string& name = source_.scenes()[index].name;
        scene_indices_[name] = index;
        const std::optional<SceneFacts>& facts = scenes_[index].facts;
        if (!facts) continue;
        scene_entries_.push_back(
            {name, *facts, places[name], places[name].empty() ? table_fragment_of(source_.scenes()[index]) : ""});
    }

    const std::string edition = commonest_edition(scene_entries_);
    wording_ = {{"built-in editions", builtin_editions_}, {"commonest edition", edition}};
    site_.edition = source_.edition(edition, wording_);
    // Its errors are reported by the scenes that use it.
    edition_is_sound_ = site_.edition != nullptr;
    if (!edition_is_sound_) site_.edition = builtin_edition(default_edition_id);
    index_pages();
}

void BuildJobs::index_pages() {
    Digest looks;
    for (const auto& [name, text] : site_.templates) {
        if (is_mustache(name)) looks << name << text;
    }
    Digest contents;
    const Wording& words = site_.edition->words;
    titles_[site_path::rule_index] = words.say("site.rule-index");
    titles_[site_path::summary] = words.say("handout.booklet.summary");
    for (const PageOutline& page : source_.pages()) {
        const PageEntry entry{page.name, page.matter.title.empty() ? words.say("site.title") : page.matter.title,
                              page.matter.summary, has_handout(page)};
        contents << entry.name << entry.title << entry.summary << (entry.handout ? "handout" : "");
        titles_[site_path::page(page.name)] = entry.title;
        (&page == source_.pages().data() ? site_.home : site_.pages.emplace_back()) = entry;
    }
    frame_ = {{"templates", looks.text()}, {"pages' titles", contents.text()}};
    if (options_.table) frame_["use of --table"] = "yes";
}

Findings BuildJobs::make_copy(const Copy& copy) {
    const std::string bytes = source_.read(copy.file);
    return produce(copy.target, {{"file:" + copy.file, digest_of_text(bytes)}}, [&] { return Contents{bytes}; });
}

Findings BuildJobs::make_fixtures() {
    Findings findings;
    for (const auto& file : site_.templates) {
        if (is_mustache(file.first)) continue;
        findings.add(produce(site_target(file.first), {{"templates", digest_of_text(file.second)}},
                             [&] { return Contents{file.second}; }));
    }

    if (const std::optional<FilePath>& table = options_.table) {
        const std::string bytes = sources_.read_all(*table);
        findings.add(produce({table->string(), {site_path::table}}, {{"table", digest_of(bytes)}},
                             [&] { return Contents{bytes}; }));
    }
    if (!edition_is_sound_) return findings;

    Inputs inputs = wording_;
    Inputs index_inputs = inputs;
    index_inputs.insert(frame_.begin(), frame_.end());
    index_inputs["list of scenes"] = digest_of_entries(scene_entries_, true);
    findings.add(produce(site_target(site_path::rule_index), index_inputs,
                         [&] { return Contents{rule_index_html(site_, scene_entries_)}; }));
    inputs.insert(*printing_.find("paper size"));
    findings.add(produce(site_target(site_path::summary), inputs,
                         [&] { return Contents{summary_handout(*site_.edition, options_.paper)}; }));
    if (findings.status != Status::bad_input) summary_ = digest_of_inputs(inputs);
    return findings;
}

}  // namespace sponno
