#pragma once

#include <algorithm>
#include <deque>
#include <map>

#include "figure/bases.h"
#include "model/scene.h"

namespace sponno {

/// Copies of a scene for wording it in other units, or by the names on its bases. Each is made only if it differs.
class SceneVariants {
public:
    explicit SceneVariants(const Scene& scene) : scene_(scene) {}

    const Scene& in_units(std::optional<LengthUnit> units) {
        if (!units || units == scene_.presentation.units) return scene_;
        const auto [copy, fresh] = in_units_.try_emplace(*units, scene_);
        copy->second.presentation.units = units;
        return copy->second;
    }

    const Scene& as_shown(const Scene& scene) {
        const auto renamed = [](const Element& element) { return name_in_words(element) != element.name; };
        const auto [shown, fresh] = as_shown_.try_emplace(&scene, &scene);
        if (fresh && std::any_of(scene.elements.begin(), scene.elements.end(), renamed)) {
            Scene& copy = renamed_.emplace_back(scene);
            for (Element& element : copy.elements) element.name = name_in_words(element);
            shown->second = &copy;
        }
        return *shown->second;
    }

private:
    const Scene& scene_;
    std::map<LengthUnit, Scene> in_units_;
    std::map<const Scene*, const Scene*> as_shown_;
    std::deque<Scene> renamed_;
};

}  // namespace sponno
