#pragma once

#include <span>

#include "page/page.h"
#include "site/scene_facts.h"
#include "site/templates.h"

// Rendering may throw `TemplateError`, and a page `DrawingError` too.
namespace sponno {

struct PageEntry {
    std::string name;
    std::string title;
    std::string summary;
    bool handout = false;
};

/// What every page knows of the rest.
struct Site {
    Templates templates;
    std::shared_ptr<const Edition> edition;  ///< Its words are the site's.
    PageEntry home;
    std::vector<PageEntry> pages;  ///< In reading order, without the home page.
};

struct SceneEntry {
    std::string name;
    SceneFacts facts;
    /// The name of each page that places it, and where.
    std::vector<std::pair<std::string, FigureMention>> places;
    std::string table_fragment;  ///< As in `PlayedScene`, if no page places it.
};

/// One of a page's handouts.
struct HandoutEntry {
    std::string file;  ///< From the top of the site.
    HandoutSize size = HandoutSize::true_size;
    std::size_t sheets = 0;
    bool has_figures = false;
    bool all_true_size = false;
};

std::string page_html(const Site& site, const Document& document, std::span<const HandoutEntry> handouts);

/// The front page: its own prose, the list of pages, and the scenes that no page places.
std::string home_html(const Site& site, const Document& document, std::span<const HandoutEntry> handouts,
                      std::span<const SceneEntry> scenes);

/// Each rule in the edition's words with the figures that show it, and then every scene.
std::string rule_index_html(const Site& site, std::span<const SceneEntry> scenes);

}  // namespace sponno
