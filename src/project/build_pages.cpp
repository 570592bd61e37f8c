// The jobs of a build that make a page, its handouts and the booklet.
#include <algorithm>

#include "page/site_paths.h"
#include "page/table_link.h"
#include "project/build_jobs.h"
#include "project/digest.h"
#include "project/page_pictures.h"

namespace sponno {
namespace {

/// Each character that a handout lacks, at its first place in the page.
std::vector<Diagnostic> missing_characters(const PageOutline& page, const Handout& handout) {
    Problems problems(page.source);
    for (const auto& [character, message] : handout.missing) {
        const std::size_t at = page.source.text().find(character);
        problems.error(at == std::string::npos ? Span{} : Span{at, at + character.size()}, message,
                       "on paper it is \"?\" for now; a page with \"handout: false\" may hold any character");
        // One line of another script would bring dozens, with one cure.
        if (problems.error_count() == 3) break;
    }
    return problems.take();
}

}  // namespace

std::string BuildJobs::table_fragment_of(const SceneSource& scene) const {
    if (!options_.table) return "";
    return table_fragment(scene.bytes, options_for(sources_, source_.shown(scene.file), options_.source));
}

std::optional<Document> BuildJobs::fill(const PageOutline& page, Findings& findings) const {
    // Solving them again costs less than keeping every scene of a large site in memory.
    PageScenes scenes;
    for (const std::string& name : page.scenes) {
        const SceneSource& source = source_.scenes()[scene_indices_.at(name)];
        CheckedScene checked = source_.solve(source).checked;
        if (!checked.scene) {
            findings.add_faults(checked.diagnostics);
            return std::nullopt;
        }
        scenes[name] = {std::make_shared<const PlayedScene>(PlayedScene{
                            name, std::move(*checked.scene), std::move(checked.outcome), table_fragment_of(source)}),
                        checked.source.text()};
    }
    FilledPage filled = fill_page(page, source_.scene_files(), scenes);
    findings.add_faults(filled.diagnostics);
    if (findings.status == Status::bad_input) return std::nullopt;
    if (page.name == site_path::home_name) filled.document.title = site_.home.title;
    return std::move(filled.document);
}

std::map<std::string, std::string> BuildJobs::linked_titles(const PageOutline& page) const {
    std::map<std::string, std::string> titles;
    for (const SiteLink& link : page.links) {
        if (const auto title = titles_.find(link.path); title != titles_.end()) titles.insert(*title);
    }
    return titles;
}

Findings BuildJobs::make_page(std::size_t index) {
    const PageOutline& page = source_.pages()[index];
    Findings findings;
    Inputs inputs = wording_;
    inputs["page:" + page.name] = digest_of(page.source.text());
    for (const std::string& name : page.scenes) {
        const std::string& digest = scenes_[scene_indices_.at(name)].digest;
        if (digest.empty()) {
            findings.warning(page.source.name(),
                             "this page is held back until its scene " + in_quotes(name) + " passes");
            return findings;
        }
        inputs["scene:" + name] = digest;
    }
    add_picture_inputs(source_, page, inputs);
    if (has_handout(page)) {
        inputs.insert(printing_.begin(), printing_.end());
        for (const auto& [path, title] : linked_titles(page)) inputs["title of the page:" + path] = digest_of(title);
    }
    // A page says how many sheets its handouts take, so it is made from all that they are.
    Inputs html_inputs = inputs;
    html_inputs.insert(frame_.begin(), frame_.end());
    if (index == 0) html_inputs["list of scenes"] = digest_of_entries(scene_entries_, false);

    const std::vector<HandoutPlan> plans = handouts_of(page, options_.size);
    if (options_.check || !output_.is_current(html_target(page), html_inputs) ||
        !std::all_of(plans.begin(), plans.end(),
                     [&](const auto& each) { return output_.is_current(each.target, inputs); })) {
        findings = draw_page(page, inputs, html_inputs);
    } else {
        handouts_[index] = digest_of_inputs(inputs);
    }
    return findings;
}

Findings BuildJobs::draw_page(const PageOutline& page, Inputs inputs, const Inputs& html_inputs) {
    Findings findings;
    const std::optional<Document> document = fill(page, findings);
    if (!document) return findings;
    HandoutOptions options{.words = site_.edition->words, .paper = options_.paper, .titles = linked_titles(page)};
    if (!options_.check) options.photos = read_pictures(source_, page, findings);
    if (findings.status == Status::bad_input) return findings;
    if (!options_.check) ++drawn_;

    Findings characters;
    std::vector<HandoutEntry> offered;
    for (const HandoutPlan& plan : handouts_of(page, options_.size)) {
        Handout handout;
        options.size = plan.size;
        if (!options_.check) findings.add(attempt(plan.target, [&] { handout = page_handout(*document, options); }));
        if (findings.status == Status::bad_input) break;
        // It is still made, so that no link to it is dead. This keeps the next build from taking it for a good one.
        if (!handout.missing.empty()) inputs["fonts"] = "lacking";
        characters.add_faults(missing_characters(page, handout));
        findings.add(produce(plan.target, inputs, [&] { return Contents{std::move(handout.pdf)}; }));
        offered.push_back(
            {plan.target.files.front(), plan.size, handout.sheets, !page.figures.empty(), handout.true_size});
    }
    findings.add(produce(html_target(page), html_inputs, [&] {
        return Contents{page.name == site_path::home_name ? home_html(site_, *document, offered, scene_entries_)
                                                          : page_html(site_, *document, offered)};
    }));
    const auto index = static_cast<std::size_t>(&page - source_.pages().data());
    if (findings.status != Status::bad_input) handouts_[index] = digest_of_inputs(inputs);
    findings.add(characters);
    return findings;
}

Findings BuildJobs::make_booklet() {
    if (summary_.empty()) return {};
    const Wording& words = site_.edition->words;
    Inputs inputs{{"summary of the rules", summary_}, *printing_.find("paper size"), *frame_.find("pages' titles")};
    std::vector<std::pair<std::string, std::string>> titles_and_files;
    for (std::size_t index = 0; index < handouts_.size(); ++index) {
        const PageOutline& page = source_.pages()[index];
        if (!has_handout(page)) continue;
        if (handouts_[index].empty()) return {};
        inputs["handout:" + page.name] = handouts_[index];
        titles_and_files.emplace_back(titles_.at(site_path::page(page.name)), site_path::handout(page.name));
    }
    titles_and_files.emplace_back(words.say("handout.booklet.summary"), site_path::summary);

    const Target target = site_target(site_path::booklet);
    if (options_.check || output_.is_current(target, inputs)) return produce(target, inputs, {});
    Handout bound;
    Findings findings = attempt(target, [&] {
        Contents pdfs;
        pdfs.reserve(titles_and_files.size());
        std::vector<BookletPart> parts;
        parts.reserve(titles_and_files.size());
        for (const auto& [title, file] : titles_and_files)
            parts.push_back({title, pdfs.emplace_back(output_.read(file))});
        bound = booklet(site_.home.title, parts, options_.paper, words);
    });
    if (findings.status != Status::ok) return findings;
    if (!bound.missing.empty()) inputs["fonts"] = "lacking";
    findings.add(produce(target, inputs, [&] { return Contents{std::move(bound.pdf)}; }));
    findings.add_faults(missing_characters(source_.pages().front(), bound));
    return findings;
}

}  // namespace sponno
