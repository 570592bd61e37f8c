#include <catch2/catch.hpp>
#include <filesystem>

#include "figure/drawn.h"
#include "project/scene_file.h"
#include "render/render.h"
#include "support/made_up_language.h"

namespace sponno {
namespace {

using Catch::Contains;

std::shared_ptr<const Edition> edition_from(const std::string& yaml) {
    const LoadedEdition loaded = load_edition("club.yaml", [&](const std::string&) { return FileContents{yaml}; });
    INFO(format_diagnostics(loaded.diagnostics));
    REQUIRE(loaded.edition);
    return loaded.edition;
}

void take_out_the_authors_words(Scene& scene) {
    scene.title = scene.description = "0";
    for (Element& element : scene.elements) {
        element.name = "E" + std::to_string(element.place.line);
        element.label.clear();
    }
    for (Terrain& piece : scene.terrain) piece.label = piece.name = "T";
    for (Move& move : scene.moves) {
        move.caption.clear();
        if (move.group) move.group = "G";
        if (move.ruling) move.ruling->because = "0";
    }
    for (Figure& figure : scene.figures) {
        figure.caption.clear();
        figure.label = "I";
        if (!figure.show) continue;
        for (Show& show : *figure.show) show.words.clear();
    }
}

}  // namespace

TEST_CASE("in a made-up language, no English is left in any figure that we ship") {
    const auto edition = edition_from(testing::made_up_edition_yaml());
    int drawn = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(SPONNO_SOURCE_DIR "/scenes")) {
        if (file.path().extension() != ".yaml") continue;
        const std::string bytes = read_source(real_disk(), file.path());
        if (is_edition(bytes)) continue;
        INFO(file.path());
        LoadOptions options = options_for(real_disk(), file.path());
        options.rules = edition;
        LoadedScene loaded = load_scene(bytes, options);
        if (!loaded.scene) continue;
        Scene& scene = *loaded.scene;
        take_out_the_authors_words(scene);
        scene.presentation.units = static_cast<LengthUnit>(drawn++ % 3);
        const Outcome outcome = play(scene);
        const Drawing sheet = Panels(scene, outcome).sheet({.forced = true, .reduction = 2});
        CHECK(sheet.language == "qaa");

        // Troop codes and the names of the scales are the game's own signs, and a line to type is in YAML.
        std::string words = testing::words_of(sheet) + sheet.title + sheet.description;
        std::vector<std::string> signs{
            "15mm", "25mm", "allowance:", "troops:", "move:", "rough:", "difficult:", "...p"};
        for (const Troop& troop : edition->troops) signs.push_back(troop.code);
        for (const std::string& sign : signs) {
            for (std::size_t at = 0; (at = words.find(sign, at)) != std::string::npos;) words.erase(at, sign.size());
        }
        const std::size_t english = words.find_first_of("abcdefghijklmnopqrstuvwxyz");
        CHECK_THAT(words.substr(std::min(english, words.size()), 60), Catch::Equals(""));
    }
    CHECK(drawn > 25);
}

TEST_CASE("an edition's words and an author's stay text, and are filled in once") {
    const LoadOptions options{.rules = edition_from(R"(
extends: dbm-3.0
language: pt_BR
colours: {own: "#0000ff", illegal: purple}
words:
  figure.caption.moves: "<script>{name} & {length}"
  common.decimal-mark: ","
)")};
    const LoadedScene loaded = load_scene(R"(
elements: {A: {side: own, type: Sp, at: [0, 0], label: "{length}"}}
moves: [{element: A, path: [forward: 12.5]}]
figures: [{after: 1, show: [{text: "</text><a>", at: [0, 40]}]}]
)",
                                          options);
    const Scene scene = loaded.scene.value_or(Scene{});
    REQUIRE(scene.edition);
    const Outcome outcome = play(scene);
    const Panels panels(scene, outcome);
    CHECK(panels.all()[0].caption == "<script>{length} & 12,5 mm");
    for (const Lettering lettering : {Lettering::outlines, Lettering::text}) {
        const std::string svg = render_svg(panels.sheet(), {lettering});
        CHECK_THAT(svg, Contains("&lt;script&gt;") && !Contains("<script") && !Contains("<a>"));
        CHECK_THAT(svg, Contains("fill=\"#00f\"") && Contains("xml:lang=\"pt-BR\""));
    }
}

}  // namespace sponno
