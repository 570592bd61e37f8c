#include "site/figure.h"

#include <fmt/format.h>

#include <algorithm>

#include "figure/phrases.h"
#include "page/address.h"
#include "page/site_paths.h"
#include "render/render.h"
#include "scene/read_wording.h"
#include "site/player.h"

namespace sponno {
namespace {

TemplateData index_or_false(std::optional<std::size_t> index) {
    if (!index) return {false};
    return {std::to_string(*index)};
}

}  // namespace

TemplateData words_data(const Wording& words) {
    constexpr std::string_view area = "site.";
    TemplateObject data{{"ruling", words.say("handout.ruling")}, {"sources", words.say("handout.sources")}};
    for (const std::string_view key : builtin_phrase_keys()) {
        if (!key.starts_with(area) || key.rfind('.') >= area.size()) continue;
        if (placeholders_in(*builtin_phrase(key)).empty()) data.emplace(key.substr(area.size()), words.say(key));
    }
    return data;
}

void add_scene_files(TemplateData& data, const std::string& root, const std::string& scene) {
    for (const std::string type : {"svg", "pdf", "png", "yaml"}) {
        data[type] = std::string(root).append(percent_encoded(site_path::figure(scene, '.' + type)));
    }
}

FigureWriter::FigureWriter(const Site& site, std::string root)
    : site_(site),
      root_(std::move(root)),
      prints_verdicts_(std::any_of(site.templates.begin(), site.templates.end(), [](const auto& each) {
          return is_mustache(each.first) && each.second.find("#verdicts") != std::string::npos;
      })) {}

TemplateData FigureWriter::panel_data(const PlayedScene& played, std::size_t index) {
    const Panels& panels = panels_.value();
    const Panel& panel = panels.all()[index];
    const PanelOptions options{.words = false, .forced = !played.outcome.ok()};
    const Drawing drawing = prints_verdicts_ ? panels.picture(index, options) : panels.draw(index, options);
    const bool full = panel.legend == Legend::full;

    TemplateList verdicts;
    for (const auto& verdict : panel.verdicts) {
        if (panel.legend == Legend::none) break;
        verdicts.emplace_back(TemplateObject{
            {"sign", std::string(keyword(verdict.sign))},
            {"colour", fmt::format("#{:06x}", verdict_colour(played.scene.edition->colours, verdict.sign).rgb)},
            {"text", verdict.text},
            {"reference", text_or_false(verdict.reference)}});
    }
    const Player player = player_of(played, panels, index, has_player_ ? nullptr : &site_.edition->words);
    has_player_ = has_player_ || !player.steps.empty();
    TemplateList steps;
    for (const PlayerStep& step : player.steps) {
        steps.emplace_back(TemplateObject{{"words", step.words},
                                          {"motions", step.motions},
                                          {"undone", index_or_false(step.trial)},
                                          {"wrong", index_or_false(step.wrong)},
                                          {"removes", index_or_false(step.removes)}});
    }
    return TemplateObject{{"label", text_or_false(panels.all().size() > 1 ? panel.label : "")},
                          {"caption", text_or_false(full ? panel.caption : "")},
                          {"reasons", full ? TemplateList(panel.reasons.begin(), panel.reasons.end()) : TemplateList()},
                          {"verdicts", verdicts},
                          {"picture", render_svg(drawing, {.lettering = Lettering::fitted,
                                                           .id_prefix = fmt::format("svg_{}", ++pictures_)})},
                          {"picture_width", fmt::format("{:.1f}", drawing.width)},
                          {"picture_ratio", fmt::format("{:.3f}", drawing.width / drawing.height)},
                          {"overlay", player.overlay},
                          {"has_steps", !steps.empty()},
                          {"steps", steps}};
}

std::string FigureWriter::table_url(const PlacedFigure& figure) const {
    const PlayedScene& played = *figure.scene;
    std::string fragment = played.table_fragment;
    if (fragment.empty()) return "";
    if (figure.panel) {
        const std::vector<std::size_t>& moves = panels_.value().all()[*figure.panel].moves;
        if (!moves.empty()) fragment.insert(1, fmt::format("move={}&", played.outcome.moves[moves.back()].entry + 1));
    }
    return root_ + site_path::table + fragment;
}

std::string FigureWriter::html(const PlacedFigure& figure, const std::string& caption) {
    const PlayedScene& played = *figure.scene;
    const Panels& panels = panels_of_ == &played ? panels_.value() : panels_.emplace(played.scene, played.outcome);
    panels_of_ = &played;
    TemplateList shown;
    double width = 0;
    for (std::size_t index = 0; index < panels.all().size(); ++index) {
        if (figure.panel.value_or(index) != index) continue;
        shown.push_back(panel_data(played, index));
        width = std::max(width, panels.view(index).width);
    }
    const std::string& language = played.scene.words().language;
    TemplateData data =
        TemplateObject{{"id", figure.id},
                       {"title", played.scene.title},
                       {"description", text_or_false(played.scene.description)},
                       {"caption", text_or_false(caption)},
                       {"language", text_or_false(language == site_.edition->words.language ? "" : language)},
                       {"words", words_data(site_.edition->words)},
                       {"root", root_},
                       {"width", fmt::format("{:.1f}", width)},
                       {"try_it", text_or_false(table_url(figure))}};
    data["panels"] = moved_list(std::move(shown));
    add_scene_files(data, root_, played.name);
    return render_template(site_.templates, "figure.html", data);
}

}  // namespace sponno
