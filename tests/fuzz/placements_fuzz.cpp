#include "fuzz.h"
#include "scene/load_scene.h"
#include "scene/write_scene.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    const LoadedScene loaded = load_scene(as_text(data, size));
    require(loaded.scene.has_value() != has_errors(loaded.diagnostics), "there is a scene or an error");
    require_printable(loaded.diagnostics);
    if (!loaded.scene) return 0;

    const Scene& scene = *loaded.scene;
    for (const Element& element : scene.elements) {
        require(std::isfinite(length(element.pose.at)) && element.size.depth > 0, "each base is on the table");
        // A chain of placements may reach further than a coordinate can be written.
        if (length(element.pose.at) > 100'000) return 0;
    }
    const LoadedScene again = load_scene(write_scene(scene, scene.elements));
    if (!again.scene) {
        // Rounding can tip over what was just within a tolerance.
        const std::string& why = again.diagnostics.front().message;
        require(why.find("overlap") != why.npos || why.find("line") != why.npos, "a written position loads");
        return 0;
    }
    require(again.scene->title == scene.title, "the title reads back");
    for (std::size_t i = 0; i < scene.elements.size(); ++i) {
        const Element& was = scene.elements[i];
        const Element& now = again.scene->elements.at(i);
        require(now.name == was.name && now.label == was.label && distance(now.pose.at, was.pose.at) < 0.001,
                "each element reads back");
    }
    return 0;
}
