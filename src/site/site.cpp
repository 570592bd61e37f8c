#include "site/site.h"

#include <algorithm>

#include "page/address.h"
#include "page/site_paths.h"
#include "report/words.h"
#include "site/body.h"
#include "site/figure.h"
#include "site/rule_list.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

TemplateData page_data(const PageEntry& page, const std::string& root, std::string_view current) {
    return TemplateObject{
        {"title", page.title},
        {"summary", text_or_false(page.summary)},
        {"url", root + percent_encoded(site_path::page(page.name))},
        {"handout", text_or_false(page.handout ? root + percent_encoded(site_path::handout(page.name)) : "")},
        {"current", page.name == current}};
}

/// The values that every template has.
TemplateData frame_data(const Site& site, const PageEntry& page) {
    const std::string root = site_path::root_of(page.name);
    TemplateData data = page_data(page, root, page.name);
    TemplateList pages;
    for (const PageEntry& each : site.pages) pages.push_back(page_data(each, root, page.name));
    data["pages"] = pages;
    data["has_pages"] = !pages.empty();
    data["root"] = root;
    data["language"] = site.edition->words.language;
    data["words"] = words_data(site.edition->words);
    data["site_title"] = site.home.title;
    data["home_url"] = root + site_path::home;
    data["rule_index_url"] = root + site_path::rule_index;
    data["booklet_url"] = root + site_path::booklet;
    data["rules_summary_url"] = root + site_path::summary;
    data["is_home"] = page.name == site_path::home_name;
    data["is_rule_index"] = false;
    return data;
}

TemplateList handouts_data(const Wording& words, const std::string& root, std::span<const HandoutEntry> handouts) {
    TemplateList list;
    for (const HandoutEntry& each : handouts) {
        const char* key = !each.has_figures               ? "site.handout-plain"
                          : each.all_true_size            ? "site.handout-true"
                          : each.size == HandoutSize::fit ? "site.handout-fit"
                                                          : "site.handout-mixed";
        list.emplace_back(
            TemplateObject{{"url", root + percent_encoded(each.file)},
                           {"title", words.say(key, {{"sheets", words.count("site.sheets", each.sheets)}})}});
    }
    return list;
}

TemplateData document_data(const Site& site, const PageEntry& page, const Document& document,
                           std::span<const HandoutEntry> handouts) {
    TemplateData data = frame_data(site, page);
    data["handouts"] = handouts_data(site.edition->words, site_path::root_of(page.name), handouts);
    TemplateList sections;
    for (const Block& block : document.blocks) {
        const auto* heading = std::get_if<Heading>(&block.content);
        if (heading == nullptr || heading->level > 2) continue;
        sections.emplace_back(
            TemplateObject{{"title", plain_text(heading->text)}, {"url", '#' + percent_encoded(heading->id)}});
    }
    data["sections"] = sections;
    data["has_sections"] = sections.size() > 1;
    data["title_id"] = text_or_false(document.title_id);
    data["body"] = text_or_false(body_html(site, document, site_path::root_of(page.name)));
    return data;
}

/// Where a page shows that panel of a scene, or else any of it; or else the scene's own picture.
std::string figure_url(const SceneEntry& scene, std::string_view label) {
    if (scene.places.empty()) return percent_encoded(site_path::figure(scene.name, ".svg"));
    auto place = std::find_if(scene.places.begin(), scene.places.end(), [&](const auto& each) {
        return each.second.label.empty() || same_word(each.second.label, label);
    });
    if (place == scene.places.end()) place = scene.places.begin();
    return percent_encoded(site_path::page(place->first)) + '#' + percent_encoded(place->second.id);
}

TemplateData scene_data(const SceneEntry& scene) {
    const std::string& fragment = scene.table_fragment;
    TemplateData data = TemplateObject{{"title", scene.facts.title},
                                       {"url", figure_url(scene, "")},
                                       {"try_it", text_or_false(fragment.empty() ? "" : site_path::table + fragment)}};
    add_scene_files(data, "", scene.name);
    return data;
}

/// Nothing for a rule that is not in force and that no figure shows.
std::optional<TemplateData> rule_data(const Edition& edition, const EditionRule& rule,
                                      std::span<const SceneEntry> scenes) {
    TemplateList kept;
    TemplateList broken;
    for (const SceneEntry& scene : scenes) {
        for (const RuleShown& shown : scene.facts.rules) {
            if (keyword(shown.rule) != keyword(rule.id)) continue;
            (shown.broken ? broken : kept)
                .emplace_back(TemplateObject{{"title", scene.facts.title}, {"url", figure_url(scene, shown.label)}});
        }
    }
    if (!rule.in_force && kept.empty() && broken.empty()) return std::nullopt;
    const Wording& words = edition.words;
    const bool few = kept.size() <= 6;
    TemplateData data = TemplateObject{
        {"id", std::string(keyword(rule.id))},
        {"title", rule.title},
        {"summary", rule.summary},
        {"ruling", text_or_false(rule.ruling)},
        {"page", text_or_false(rule.page)},
        {"source", source_words(words, edition, rule.id)},
        {"not_in_force",
         text_or_false(rule.in_force ? "" : words.say("site.not-in-force", {{"edition", edition.title}}))},
        {"applied_title",
         words.say(few ? "site.applied-in" : "site.applied-in-many", {{"count", std::to_string(kept.size())}})},
        {"applied_count", text_or_false(kept.empty() ? "" : std::to_string(kept.size()))},
        {"few_applied", few},
        {"has_broken", !broken.empty()}};
    data["applied"] = moved_list(std::move(kept));
    data["broken"] = moved_list(std::move(broken));
    return data;
}

}  // namespace

std::string page_html(const Site& site, const Document& document, std::span<const HandoutEntry> handouts) {
    const auto page = std::find_if(site.pages.begin(), site.pages.end(),
                                   [&](const PageEntry& each) { return each.name == document.name; });
    if (page == site.pages.end()) throw std::logic_error(document.name + " is not among the site's pages");
    TemplateData data = document_data(site, *page, document, handouts);
    const std::string root = site_path::root_of(page->name);
    data["previous"] = page == site.pages.begin() ? TemplateData(false) : page_data(page[-1], root, "");
    data["next"] = page + 1 == site.pages.end() ? TemplateData(false) : page_data(page[1], root, "");
    return render_template(site.templates, "page.html", data);
}

std::string home_html(const Site& site, const Document& document, std::span<const HandoutEntry> handouts,
                      std::span<const SceneEntry> scenes) {
    TemplateData data = document_data(site, site.home, document, handouts);
    TemplateList unplaced;
    for (const SceneEntry& scene : scenes) {
        if (scene.places.empty()) unplaced.push_back(scene_data(scene));
    }
    data["has_scenes"] = !unplaced.empty();
    data["scenes"] = moved_list(std::move(unplaced));
    return render_template(site.templates, "index.html", data);
}

std::string rule_index_html(const Site& site, std::span<const SceneEntry> scenes) {
    const Edition& edition = *site.edition;
    TemplateData data =
        frame_data(site, {without_extension(site_path::rule_index), edition.words.say("site.rule-index")});
    data["lead"] = edition.words.say("site.rule-index-lead", {{"edition", edition.title}});
    TemplateList rules;
    std::string section;
    for (const EditionRule* rule : rules_by_section(edition)) {
        std::optional<TemplateData> entry = rule_data(edition, *rule, scenes);
        if (!entry) continue;
        (*entry)["section"] = text_or_false(rule->section == section ? "" : rule->section);
        section = rule->section;
        rules.push_back(std::move(*entry));
    }
    TemplateList all;
    for (const SceneEntry& scene : scenes) all.push_back(scene_data(scene));
    data["is_rule_index"] = true;
    data["edition"] = edition.title;
    data["edition_note"] = text_or_false(edition.note);
    data["not_judged"] = text_or_false(not_judged_words(edition));
    data["rules"] = moved_list(std::move(rules));
    data["has_scenes"] = !all.empty();
    data["scenes"] = moved_list(std::move(all));
    return render_template(site.templates, "rule-index.html", data);
}

}  // namespace sponno
