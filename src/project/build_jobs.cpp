#include "project/build_jobs.h"

#include "figure/panels.h"
#include "page/address.h"
#include "page/site_paths.h"
#include "project/digest.h"
#include "render/render.h"
#include "report/explain.h"

namespace sponno {
namespace {

constexpr std::string_view edition_input = "edition:";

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
        if (!with_rules) continue;
        for (const RuleShown& shown : scene.facts.rules) {
            digest << keyword(shown.rule) << (shown.broken ? "broken" : "applied") << shown.label;
        }
        for (const auto& [page, figure] : scene.places) digest << page << figure.label << figure.id;
    }
    return digest.text();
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

BuildJobs::BuildJobs(const BuildOptions& options, const SourceFolder& source, Templates templates, OutputFolder& output)
    : options_(options),
      source_(source),
      output_(output),
      site_{std::move(templates)},
      builtin_editions_(digest_of_builtin_editions()),
      paper_(options.paper == Paper::a4 ? "a4" : "letter"),
      scenes_(source.scenes().size()),
      handouts_(source.pages().size()) {
    Digest looks;
    for (const auto& [name, text] : site_.templates) {
        if (is_mustache(name)) looks << name << text;
    }
    Digest contents;
    for (const PageOutline& page : source.pages()) {
        const PageEntry entry{page.name, page.matter.title, page.matter.summary, has_handout(page)};
        contents << entry.name << entry.title << entry.summary << (entry.handout ? "handout" : "");
        (&page == source.pages().data() ? site_.home : site_.pages.emplace_back()) = entry;
    }
    frame_ = {{"templates", looks.text()}, {"pages' titles", contents.text()}};
}

Findings BuildJobs::produce(const Target& target, const Inputs& inputs, const std::function<Contents()>& make,
                            const std::optional<SceneFacts>& facts) {
    if (options_.check) return output_.verify(target, inputs);
    Findings findings;
    if (output_.is_current(target, inputs)) return findings;
    try {
        return output_.store(target, inputs, make(), facts);
    } catch (const DrawingError& error) {
        findings.error(Status::bad_input, target.origin, error.what());
    } catch (const TemplateError& error) {
        findings.add_faults({template_diagnostic(error, site_.templates, options_.templates.value_or("templates"))});
    }
    return findings;
}

Inputs BuildJobs::scene_inputs(const SceneSource& scene) const {
    return {{"file:" + scene.file, digest_of_text(scene.bytes)}, {"built-in editions", builtin_editions_}};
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
        const Drawing sheet = Panels(scene, checked.outcome).sheet({.forced = failed});
        ++drawn_;
        return Contents{render_svg(sheet), render_pdf(sheet), checked.source.text()};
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
        if (const auto& facts = scenes_[index].facts) scene_entries_.push_back({name, *facts, places[name]});
    }
}

std::optional<Document> BuildJobs::fill(const PageOutline& page, Findings& findings) const {
    // Solving them again costs less than keeping every scene of a large site in memory.
    PageScenes scenes;
    for (const std::string& name : page.scenes) {
        CheckedScene checked = source_.solve(source_.scenes()[scene_indices_.at(name)]).checked;
        if (!checked.scene) {
            findings.add_faults(checked.diagnostics);
            return std::nullopt;
        }
        scenes[name] = {std::make_shared<const PlayedScene>(
                            PlayedScene{name, std::move(*checked.scene), std::move(checked.outcome)}),
                        checked.source.text()};
    }
    FilledPage filled = fill_page(page, source_.scene_files(), scenes);
    findings.add_faults(filled.diagnostics);
    if (findings.status == Status::bad_input) return std::nullopt;
    return std::move(filled.document);
}

Findings BuildJobs::make_page(std::size_t index) {
    const PageOutline& page = source_.pages()[index];
    const bool home = index == 0;
    Findings findings;
    Inputs inputs{{"page:" + page.name, digest_of(page.source.text())}};
    for (const std::string& name : page.scenes) {
        const std::string& digest = scenes_[scene_indices_.at(name)].digest;
        if (digest.empty()) {
            findings.warning(page.source.name(),
                             "this page is held back until its scene " + in_quotes(name) + " passes");
            return findings;
        }
        inputs["scene:" + name] = digest;
    }
    Inputs html_inputs = inputs;
    html_inputs.insert(frame_.begin(), frame_.end());
    if (home) html_inputs["list of scenes"] = digest_of_entries(scene_entries_, false);
    inputs["paper size"] = paper_;

    if (options_.check || !output_.is_current(html_target(page), html_inputs) ||
        (has_handout(page) && !output_.is_current(handout_target(page), inputs))) {
        const std::optional<Document> document = fill(page, findings);
        if (!document) return findings;
        if (!options_.check) ++drawn_;
        findings.add(produce(html_target(page), html_inputs, [&] {
            return Contents{home ? home_html(site_, *document, scene_entries_) : page_html(site_, *document)};
        }));
        if (has_handout(page)) {
            findings.add(produce(handout_target(page), inputs,
                                 [&] { return Contents{page_handout(*document, options_.paper)}; }));
        }
    }
    if (findings.status != Status::bad_input) handouts_[index] = digest_of_inputs(inputs);
    return findings;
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

    const std::string name = commonest_edition(scene_entries_);
    Inputs inputs{{"built-in editions", builtin_editions_}, {"commonest edition", name}};
    const std::shared_ptr<const Edition> edition = source_.edition(name, inputs);
    // Its errors are reported by the scenes that use it.
    if (!edition) return findings;

    Inputs index_inputs = inputs;
    index_inputs.insert(frame_.begin(), frame_.end());
    index_inputs["list of scenes"] = digest_of_entries(scene_entries_, true);
    findings.add(produce(site_target(site_path::rule_index), index_inputs,
                         [&] { return Contents{rule_index_html(site_, *edition, scene_entries_)}; }));
    inputs["paper size"] = paper_;
    findings.add(produce(site_target(site_path::summary), inputs,
                         [&] { return Contents{summary_handout(*edition, options_.paper)}; }));
    if (findings.status != Status::bad_input) summary_ = digest_of_inputs(inputs);
    return findings;
}

Findings BuildJobs::make_booklet() {
    if (summary_.empty()) return {};
    Inputs inputs{{"summary of the rules", summary_}, {"paper size", paper_}, *frame_.find("pages' titles")};
    std::vector<std::pair<std::string, std::string>> titles_and_files;
    for (std::size_t index = 0; index < handouts_.size(); ++index) {
        const PageOutline& page = source_.pages()[index];
        if (!has_handout(page)) continue;
        if (handouts_[index].empty()) return {};
        inputs["handout:" + page.name] = handouts_[index];
        titles_and_files.emplace_back(page.matter.title, site_path::handout(page.name));
    }
    titles_and_files.emplace_back("Summary of the rules", site_path::summary);

    return produce(site_target(site_path::booklet), inputs, [&] {
        Contents pdfs;
        pdfs.reserve(titles_and_files.size());
        std::vector<BookletPart> parts;
        parts.reserve(titles_and_files.size());
        for (const auto& [title, file] : titles_and_files)
            parts.push_back({title, pdfs.emplace_back(output_.read(file))});
        return Contents{booklet(site_.home.title, parts, options_.paper)};
    });
}

}  // namespace sponno
