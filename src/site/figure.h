#pragma once

#include "figure/panels.h"
#include "site/mustache.h"
#include "site/site.h"

// For this folder's own use.
namespace sponno {

/// Writes the figures of one page.
class FigureWriter {
public:
    FigureWriter(const Site& site, std::string root);

    /// `caption` is HTML.
    std::string html(const PlacedFigure& figure, const std::string& caption);

private:
    TemplateData panel_data(const PlayedScene& played, std::size_t index);
    [[nodiscard]] std::string table_url(const PlacedFigure& figure) const;

    const Site& site_;
    std::string root_;
    /// A template that does not print the verdicts gets them drawn in its pictures.
    bool prints_verdicts_;
    /// A page often shows one scene a panel at a time.
    std::optional<Panels> panels_;
    const PlayedScene* panels_of_ = nullptr;
    std::size_t pictures_ = 0;
    bool has_player_ = false;
};

/// The site's words that need nothing filled in, for a template's `words`.
TemplateData words_data(const Wording& words);

/// Adds the addresses of a scene's files.
void add_scene_files(TemplateData& data, const std::string& root, const std::string& scene);

}  // namespace sponno
