#include "page/references.h"

#include <algorithm>
#include <sstream>

#include "page/address.h"
#include "page/panel_label.h"
#include "page/site_paths.h"
#include "report/placeholders.h"
#include "solver/play.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr auto safe_schemes = word_list("https", "http", "mailto", "tel");
constexpr auto picture_types = word_list(".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg");
constexpr std::string_view listing_word = "listing";

template <typename Words>
bool among(std::string_view word, const Words& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string_view before_fragment(std::string_view address) { return address.substr(0, address.find_first_of("#?")); }

std::string fragment_of(std::string_view address) {
    const std::size_t mark = address.find('#');
    return mark == std::string_view::npos ? "" : percent_decoded(address.substr(mark + 1));
}

}  // namespace

Span References::find(std::string_view written, std::size_t near) const {
    // Far enough for any paragraph, and near enough that a page of faults is not searched once for each.
    constexpr std::size_t reach = 4000;
    const std::string_view text = std::string_view(problems_.source().text()).substr(near, reach);
    const std::size_t found = text.find(written);
    if (found != std::string_view::npos && !written.empty()) return {near + found, near + found + written.size()};
    // It was written with escapes, or defined elsewhere, so the best that can be shown is where it is used.
    const std::size_t bracket = text.find_first_of("[<{");
    const std::size_t start = near + (bracket == std::string_view::npos ? 0 : bracket);
    return {start, start};
}

std::optional<std::string> References::path_of(std::string_view address, Span span) {
    if (!scheme_of(address).empty() || address.starts_with("//")) {
        problems_.error(span, "the site loads nothing from elsewhere", "save a copy beside the page, and name that");
        return std::nullopt;
    }
    std::optional<std::string> path = path_beside(outline_.name, percent_decoded(before_fragment(address)));
    if (!path) problems_.error(span, in_quotes(address) + " is outside the source folder", "move the file into it");
    return path;
}

std::string References::link(std::string_view address, std::size_t near) {
    const Span span = find(address, near);
    const std::string scheme = scheme_of(address);
    if (among(scheme, safe_schemes)) return std::string(address);
    if (address.empty() || !scheme.empty() || address.starts_with("//")) {
        problems_.error(span,
                        address.empty() ? "this link leads nowhere" : "a link to " + in_quotes(address) + " is refused",
                        "link to a file beside the page, or begin with https:, http:, mailto: or tel:");
        return {};
    }
    std::optional<std::string> path =
        address.starts_with('#') ? site_path::page(outline_.name) : path_of(address, span);
    if (!path) return {};
    std::string id = fragment_of(address);
    if (path->empty()) {
        path = site_path::home;
    } else if (has_markdown_extension(*path)) {
        path = site_path::page(without_extension(*path));
    } else if (scene_files_.contains(*path)) {
        path = site_path::figure(without_extension(*path), ".yaml");
        id.clear();
    }
    if (!outline_.front_page.empty() &&
        (path == site_path::page(outline_.front_page) || path == site_path::handout(outline_.front_page))) {
        path = site_path::home;
    }
    outline_.links.push_back({*path, id, std::string(address), span});
    return percent_encoded(*path) + (id.empty() ? "" : '#' + percent_encoded(id));
}

std::string References::image(std::string_view address, std::size_t near) {
    const Span span = find(address, near);
    const std::optional<std::string> path = path_of(address, span);
    if (!path) return {};
    if (among(extension_of(*path), picture_types)) {
        outline_.links.push_back({*path, "", std::string(address), span, true});
    } else {
        problems_.error(
            span, in_quotes(address) + " is neither a scene nor a picture",
            "its name should end in .yaml, " + list_of_choices({picture_types.begin(), picture_types.end()}));
    }
    return *path;
}

std::string References::raw_address(std::string_view address, std::size_t near, bool picture) {
    const std::string file = percent_decoded(before_fragment(address));
    const std::optional<std::string> path = path_beside(outline_.name, file);
    if (file.empty() || !path || path->empty() || !scheme_of(address).empty()) return {};
    outline_.links.push_back({*path, "", std::string(address), find(address, near), picture, true});
    return *path;
}

std::string References::own_link(const std::string& id) const {
    return percent_encoded(site_path::page(outline_.name)) + '#' + percent_encoded(id);
}

std::string References::new_id(std::string_view words) {
    std::string stem = slug(words);
    if (stem.empty()) stem = "section";
    std::string id = stem;
    while (!outline_.ids.insert(id).second) id = stem + '-' + std::to_string(++id_uses_[stem]);
    if (std::string former = slug(id, false); former != id && outline_.ids.insert(former).second) {
        outline_.former_ids[id] = std::move(former);
    }
    return id;
}

bool References::is_scene(std::string_view address) { return has_yaml_extension(before_fragment(address)); }

void References::open_figure(const std::string& scene, const std::string& label, bool listing, Span span) {
    OpenFigure figure{scene, std::nullopt, "", listing};
    std::string words = "figure " + std::string(base_name(scene)) + (label.empty() ? "" : ' ' + label);
    std::replace(words.begin(), words.end(), '.', ' ');
    figure.id = new_id(words);
    outline_.scenes.insert(scene);
    outline_.figures.push_back({scene, label, figure.id});
    if (scenes_ != nullptr && !label.empty()) {
        const Scene& placed = scenes_->at(scene).played->scene;
        figure.panel = find_panel(placed, label);
        if (!figure.panel) problems_.error(span, "that scene has no figure " + in_quotes(label), panel_hint(placed));
    }
    figure_ = std::move(figure);
}

void References::begin_figure(std::string_view address, std::string_view title, std::size_t near) {
    const Span span = find(address, near);
    // A scene that is not found has one error, and none for each placeholder in its caption.
    figure_ = OpenFigure();
    const std::optional<std::string> path = path_of(address, span);
    if (!path) return;
    if (!scene_files_.contains(*path)) {
        return problems_.error(span, "there is no scene " + in_quotes(*path),
                               problems_.many() ? "" : did_you_mean(*path, scene_files_));
    }
    const std::string scene = without_extension(*path);
    outline_.short_names.emplace(base_name(scene), scene);
    open_figure(scene, fragment_of(address), same_word(title, listing_word), span);
}

Blocks References::end_figure(Prose caption) {
    const OpenFigure figure = figure_.value_or(OpenFigure());
    figure_.reset();
    Blocks blocks;
    if (scenes_ == nullptr || figure.scene.empty()) return blocks;
    const PageScene& scene = scenes_->at(figure.scene);
    if (figure.listing) blocks.push_back({CodeBlock{"yaml", scene.yaml + (scene.yaml.ends_with('\n') ? "" : "\n")}});
    blocks.push_back({PlacedFigure{scene.played, figure.panel, std::move(caption), figure.id}});
    return blocks;
}

Blocks References::inline_scene(std::string_view words, std::string yaml, std::size_t fence) {
    std::string name;
    bool listing = false;
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word;) {
        if (same_word(word, listing_word)) {
            listing = true;
        } else if (name.empty() && slug(word).size() == word.size()) {
            name = word;
        } else {
            problems_.error(find(word, fence), "unexpected " + in_quotes(word),
                            R"("scene" may be followed by one name, of letters, digits and hyphens, and by "listing")");
        }
    }
    if (name.empty()) name = "scene-" + std::to_string(outline_.inline_scenes.size() + 1);
    const std::string scene = outline_.name + '.' + name;
    if (outline_.scenes.contains(scene) &&
        std::any_of(outline_.inline_scenes.begin(), outline_.inline_scenes.end(),
                    [&](const InlineScene& earlier) { return earlier.name == scene; })) {
        problems_.error(find(name, fence), "this page already has a scene called " + in_quotes(name));
        return {};
    }
    outline_.short_names[name] = scene;
    outline_.inline_scenes.push_back({scene, std::move(yaml), problems_.source().place(fence).line});
    open_figure(scene, "", listing, {});
    return end_figure({});
}

std::optional<std::string> References::scene_called(std::string_view name) const {
    const auto placed = outline_.short_names.find(name);
    if (placed != outline_.short_names.end()) return placed->second;
    std::optional<std::string> path = path_beside(outline_.name, name);
    if (path && (scene_files_.contains(*path + ".yaml") || scene_files_.contains(*path + ".yml"))) return path;
    return std::nullopt;
}

std::string References::value_of(std::string_view name, Span span) {
    // A scene's name may hold dots, so the longest that fits is taken. An element and a value always follow it.
    constexpr std::size_t longest_name = 500;
    const std::string_view head = name.substr(0, std::min(name.rfind('.'), longest_name));
    std::optional<std::string> scene;
    for (std::size_t dot = head.rfind('.'); !scene && dot != std::string_view::npos && dot > 0;
         dot = head.rfind('.', dot - 1)) {
        scene = scene_called(head.substr(0, dot));
        if (scene) name.remove_prefix(dot + 1);
    }
    if (!scene && figure_) scene = figure_->scene;
    if (!scene) {
        const std::size_t dot = head.rfind('.');
        if (dot == std::string_view::npos) {
            problems_.error(span, "this placeholder names no scene", "write it as {{scene.element.value}}");
        } else {
            std::vector<std::string_view> known;
            for (const auto& [short_name, full_name] : outline_.short_names) known.push_back(short_name);
            problems_.error(span, "there is no scene " + in_quotes(head.substr(0, dot)),
                            problems_.many() ? "" : did_you_mean(head.substr(0, dot), known));
        }
    }
    if (!scene || scene->empty()) return {};
    outline_.scenes.insert(*scene);
    if (scenes_ == nullptr) return std::string(unfilled);

    const PlayedScene& played = *scenes_->at(*scene).played;
    std::size_t count = played.outcome.moves.size();
    if (const std::optional<std::size_t> panel = figure_ && figure_->scene == *scene ? figure_->panel : std::nullopt) {
        count = moves_played(played.outcome, played.scene.figures[*panel]);
    }
    Quotation quotation = quote(played.scene, played.outcome, name, count);
    if (!quotation.problem.empty()) problems_.error(span, std::move(quotation.problem));
    return quotation.text;
}

std::string References::fill(std::string_view text, std::size_t near) {
    std::string filled;
    std::size_t done = 0;
    for (const Placeholder& placeholder : find_placeholders(text)) {
        // The page's own text up to the placeholder is never shorter than what it was decoded to.
        const std::size_t earliest = std::min(near + placeholder.offset, problems_.source().text().size());
        filled += text.substr(done, placeholder.offset - done);
        filled += value_of(placeholder.name, find(text.substr(placeholder.offset, placeholder.size), earliest));
        done = placeholder.offset + placeholder.size;
    }
    return filled.append(text.substr(done));
}

}  // namespace sponno
