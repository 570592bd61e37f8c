#include "project/build_plan.h"

#include "page/address.h"
#include "page/site_paths.h"
#include "rules/catalogue.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

class LinkChecker {
public:
    LinkChecker(const SourceFolder& source, BuildPlan& plan) : source_(source), plan_(plan) {
        for (const Target& target : plan.targets) made_.insert(target.files.begin(), target.files.end());
        for (const PageOutline& page : source.pages()) ids_[site_path::page(page.name)] = page.ids;
        ids_[site_path::rule_index].emplace("figures");
        for (const Listed& listed : catalogue()) ids_[site_path::rule_index].emplace(listed.id.text);
    }

    /// Finds a page's broken links, and plans a copy of each other file that it links to.
    std::vector<Diagnostic> check(const PageOutline& page) {
        Problems problems(page.source);
        for (const SiteLink& link : page.links) {
            const auto ids = ids_.find(link.path);
            if (link.in_html) {
                check_raw(link, problems);
            } else if (source_.files().contains(link.path)) {
                copy(link, problems);
            } else if (!made_.contains(link.path)) {
                problems.error(link.span, "broken link: there is no " + in_quotes(link.written),
                               problems.many() ? "" : hint_for(page, link));
            } else if (!link.id.empty() && ids != ids_.end() && !ids->second.contains(link.id) &&
                       !is_in_every_page(link.id) && !has_raw_html(link)) {
                problems.error(link.span, "broken link: that page has no heading or figure " + in_quotes(link.id),
                               problems.many() ? "" : did_you_mean(link.id, ids->second));
            }
        }
        return problems.take();
    }

private:
    void copy(const SiteLink& link, Problems& problems) {
        if (const std::string why = why_unreadable(source_, link.path); !why.empty()) {
            return link.in_html ? problems.warning(link.span, why) : problems.error(link.span, why);
        }
        if (!copied_.insert(link.path).second) return;
        plan_.copies.push_back({link.path, {source_.shown(link.path).string(), {link.path}}});
    }

    /// Raw HTML goes into the site as it is, so it names a page by its .html.
    void check_raw(const SiteLink& link, Problems& problems) {
        if (made_.contains(link.path) || made_.contains(link.path + '/' + site_path::home)) return;
        if (has_markdown_extension(link.path)) {
            problems.warning(link.span, "broken link: raw HTML is not changed", "end the page's name in .html");
        } else if (source_.files().contains(link.path)) {
            copy(link, problems);
        } else {
            problems.warning(link.span, "broken link: there is no " + in_quotes(link.written));
        }
    }

    /// A browser takes "top" for the top of any page.
    static bool is_in_every_page(const std::string& id) { return same_word(id, "top") || id == "main_text"; }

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
             site_path::figure(scene.name, ".png"), site_path::figure(scene.name, ".yaml")}};
}

Target html_target(const PageOutline& page) { return {page.source.name(), {site_path::page(page.name)}}; }

Target site_target(const std::string& file) { return {"the site's sources or templates", {file}}; }

bool has_handout(const PageOutline& page) {
    return page.matter.handout.value_or(page.name != site_path::home_name || !page.figures.empty());
}

std::vector<HandoutPlan> handouts_of(const PageOutline& page, HandoutSize size) {
    if (!has_handout(page)) return {};
    size = page.matter.size.value_or(size);
    std::vector<HandoutPlan> plans{{{page.source.name(), {site_path::handout(page.name)}}, size}};
    if (page.figures.empty()) return plans;
    const bool fit = size == HandoutSize::fit;
    plans.push_back({{page.source.name(), {site_path::handout(page.name, fit ? "true" : "fit")}},
                     fit ? HandoutSize::true_size : HandoutSize::fit});
    return plans;
}

std::string why_unreadable(const SourceFolder& source, const std::string& file) {
    try {
        static_cast<void>(source.read(file, 0));
        return "";
    } catch (const DiskError& error) {
        return error.what();
    }
}

BuildPlan plan_build(const SourceFolder& source, const Templates& templates, const BuildOptions& options) {
    BuildPlan plan;
    if (options.table) plan.targets.push_back({options.table->string(), {site_path::table}});
    for (const char* file : {site_path::rule_index, site_path::summary, site_path::booklet}) {
        plan.targets.push_back(site_target(file));
    }
    for (const auto& [name, bytes] : templates) {
        if (!is_mustache(name)) plan.targets.push_back(site_target(name));
    }
    for (const SceneSource& scene : source.scenes()) plan.targets.push_back(scene_target(source, scene));
    for (const PageOutline& page : source.pages()) {
        plan.targets.push_back(html_target(page));
        for (const HandoutPlan& handout : handouts_of(page, options.size)) plan.targets.push_back(handout.target);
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
