#include "project/build_plan.h"

#include "page/address.h"
#include "page/site_paths.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

class LinkChecker {
public:
    LinkChecker(const SourceFolder& source, BuildPlan& plan) : source_(source), plan_(plan) {
        for (const Target& target : plan.targets) made_.insert(target.files.begin(), target.files.end());
        for (const PageOutline& page : source.pages()) ids_[site_path::page(page.name)] = page.ids;
        for (const std::string_view rule : keywords<RuleId>) ids_[site_path::rule_index].emplace(rule);
    }

    /// Finds a page's broken links, and plans a copy of each other file that it links to.
    std::vector<Diagnostic> check(const PageOutline& page) {
        Problems problems(page.source);
        for (const SiteLink& link : page.links) {
            const auto ids = ids_.find(link.path);
            if (source_.files().contains(link.path)) {
                copy(link, problems);
            } else if (!made_.contains(link.path)) {
                problems.error(link.span, "broken link: there is no " + in_quotes(link.written),
                               problems.many() ? "" : hint_for(page, link));
            } else if (!link.id.empty() && ids != ids_.end() && !ids->second.contains(link.id) && !has_raw_html(link)) {
                problems.error(link.span, "broken link: that page has no heading or figure " + in_quotes(link.id),
                               problems.many() ? "" : did_you_mean(link.id, ids->second));
            }
        }
        return problems.take();
    }

private:
    void copy(const SiteLink& link, Problems& problems) {
        try {
            static_cast<void>(source_.read(link.path, 0));
        } catch (const DiskError& error) {
            return problems.error(link.span, error.what());
        }
        if (!copied_.insert(link.path).second) return;
        plan_.copies.push_back({link.path, {source_.shown(link.path).string(), {link.path}}});
    }

    /// Raw HTML may hold ids that we do not know of.
    [[nodiscard]] bool has_raw_html(const SiteLink& link) const {
        return std::any_of(source_.pages().begin(), source_.pages().end(), [&](const PageOutline& page) {
            return page.matter.html && site_path::page(page.name) == link.path;
        });
    }

    [[nodiscard]] std::string hint_for(const PageOutline& page, const SiteLink& link) const {
        if (link.written.starts_with("www.")) return "begin an address on the web with https://";
        const std::string written = percent_decoded(link.written.substr(0, link.written.find('#')));
        return did_you_mean(path_beside(page.name, written).value_or(written), source_.files());
    }

    const SourceFolder& source_;
    BuildPlan& plan_;
    std::set<std::string> made_;
    std::set<std::string> copied_;
    std::map<std::string, std::set<std::string>> ids_;
};

}  // namespace

Target scene_target(const SourceFolder& source, const SceneSource& scene) {
    return {source.shown(scene.file).string(),
            {site_path::figure(scene.name, ".svg"), site_path::figure(scene.name, ".pdf"),
             site_path::figure(scene.name, ".yaml")}};
}

Target html_target(const PageOutline& page) { return {page.source.name(), {site_path::page(page.name)}}; }

Target handout_target(const PageOutline& page) { return {page.source.name(), {site_path::handout(page.name)}}; }

Target site_target(const std::string& file) { return {"the site's sources or templates", {file}}; }

bool has_handout(const PageOutline& page) {
    return page.matter.handout.value_or(page.name != site_path::home_name || !page.figures.empty());
}

BuildPlan plan_build(const SourceFolder& source, const Templates& templates) {
    BuildPlan plan;
    for (const char* file : {site_path::rule_index, site_path::summary, site_path::booklet}) {
        plan.targets.push_back(site_target(file));
    }
    for (const auto& [name, bytes] : templates) {
        if (!is_mustache(name)) plan.targets.push_back(site_target(name));
    }
    for (const SceneSource& scene : source.scenes()) plan.targets.push_back(scene_target(source, scene));
    for (const PageOutline& page : source.pages()) {
        plan.targets.push_back(html_target(page));
        if (has_handout(page)) plan.targets.push_back(handout_target(page));
    }
    // Beside the copies of the scenes, so that those still find them.
    for (const std::string& file : source.edition_files()) {
        plan.copies.push_back({file, {source.shown(file).string(), {site_path::figure(file, "")}}});
    }

    LinkChecker links(source, plan);
    for (const PageOutline& page : source.pages()) {
        Findings& faults = plan.page_faults.emplace_back();
        faults.add_faults(page.diagnostics);
        faults.add_faults(links.check(page));
    }
    for (const Copy& copy : plan.copies) plan.targets.push_back(copy.target);
    return plan;
}

}  // namespace sponno
