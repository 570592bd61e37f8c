#include "page/panel_label.h"

#include "yaml/suggest.h"

namespace sponno {

std::optional<std::size_t> find_panel(const Scene& scene, std::string_view label) {
    std::optional<std::size_t> loose;
    for (std::size_t i = 0; i < scene.figures.size(); ++i) {
        if (scene.figures[i].label == label) return i;
        if (!loose && same_word(scene.figures[i].label, label)) loose = i;
    }
    return loose;
}

std::string panel_hint(const Scene& scene) {
    constexpr std::size_t most = 12;
    if (scene.figures.size() > most) {
        return "its labels run from " + scene.figures.front().label + " to " + scene.figures.back().label;
    }
    std::vector<std::string_view> labels;
    labels.reserve(scene.figures.size());
    for (const Figure& figure : scene.figures) labels.push_back(figure.label);
    return "choose " + list_of_choices(labels);
}

}  // namespace sponno
