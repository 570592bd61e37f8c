#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <random>

#include "drawing/shaping.h"
#include "figure/drawn.h"
#include "figure/style.h"
#include "geometry/polygon.h"

namespace sponno {
namespace {

/// From the tops of the capitals to the feet of the descenders.
Corners box_of(const Text& text) {
    const Point along{std::cos(radians(text.angle)), std::sin(radians(text.angle))};
    const Point down = Point{-along.y, along.x} * text.font.em();
    const Point end = text.at + along * text_width(text.text, text.font);
    return {text.at - down * 0.73, end - down * 0.73, end + down * 0.21, text.at + down * 0.21};
}

/// Arrowheads are the only shapes that are one filled triangle.
std::vector<std::vector<Point>> arrowheads_of(const Drawing& drawing) {
    std::vector<std::vector<Point>> heads;
    for (const Drawing::Item& item : drawing.items) {
        const Shape* shape = std::get_if<Shape>(&item);
        if (!shape || !shape->fill || shape->fill->opacity < 1 || shape->contours.size() != 1) continue;
        if (shape->contours[0].points.size() == 3) heads.push_back(shape->contours[0].points);
    }
    return heads;
}

/// Bases at all angles and touching in places, with moves that are mostly illegal and all the evidence there is.
std::string crowded_scene(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    const std::array types{"Wb(F)", "Bd(O)", "Kn(F)", "Ps(O)", "LH(F)", "Bg"};
    const std::array labels{"Guard", "Second Legion", "The Companions of the King of Macedon", "Дружина"};
    std::string yaml = "elements:\n";
    for (int i = 0; i < 9; ++i) {
        const int x = i % 3 * 122 + below(6);
        const int y = i / 3 * 100 + below(6);
        const int facing = below(2) ? below(360) : 90 * below(4);
        const std::string label = below(3) ? "" : std::string(", label: ") + labels[below(4)];
        const char* side = i % 2 ? "enemy" : "own";
        yaml += fmt::format("  E{}: {{side: {}, type: {}, at: [{}, {}], facing: {}{}}}\n", i, side,
                            types[below(i % 2 ? 6 : 5)], x, y, facing, label);
    }
    yaml += "  F: {side: own, type: Sp(O), at: [0, -90]}\n  G: {side: own, type: Sp(O), right_of: F}\n";
    yaml += "terrain: {wood: {kind: scenery, outline: [[30, 30], [120, 40], [100, 90], [40, 80]]}}\nmoves:\n";
    const int angle = 1 + below(120);
    yaml += fmt::format("  - {{element: E0, path: [wheel: {{right: {}}}, forward: {}]}}\n", angle, 1 + below(120));
    yaml += fmt::format("  - {{element: E2, path: [turn: 180, forward: {}]}}\n", 1 + below(5));
    yaml += fmt::format("  - {{element: F, path: [shift: {{right: {}}}]}}\n", 1 + below(45));
    yaml += "  - {group: [E4, E6, E8], spontaneous: true}\nfigures:\n";
    yaml +=
        "  - {after: 0, show: [{targets: E4}, {skirmishers: E4}, {baggage: E4}, {intent: E0}, {measure: [E1, E4]}, "
        "{measure: [F, G]},\n"
        "      {note: A note of some length that will need two lines, on: E4}, {note: Another, on: E4}, {note: "
        "Loose}]}\n";
    return yaml + "  - {after: 1}\n  - {after: 2}\n  - {after: 3}\n  - {after: 4}\n";
}

void check_lettering(const Drawing& drawing) {
    const std::vector<Text> texts = testing::texts_of(drawing);
    const auto heads = arrowheads_of(drawing);
    std::string faults;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const Text& text = texts[i];
        const Corners box = box_of(text);
        const Bounds bounds = bounds_of(box);
        if (bounds.low.x < 0 || bounds.low.y < 0 || bounds.high.x > drawing.width || bounds.high.y > drawing.height)
            faults += text.text + " is cut off\n";
        if (text.font.points < 7) faults += text.text + " is too small\n";
        if (std::abs(text.angle) > 90) faults += text.text + " is upside down\n";
        for (std::size_t j = 0; j < i; ++j) {
            if (penetration(box, box_of(texts[j])) > 0.01) faults += text.text + " covers " + texts[j].text + "\n";
        }
        for (const auto& head : heads) {
            if (penetration(box, head) > 0.01) faults += text.text + " covers an arrowhead\n";
        }
    }
    INFO(faults);
    CHECK(faults.empty());
}

}  // namespace

TEST_CASE("on crowded tables no words cover others or an arrowhead, are cut off, too small or upside down") {
    for (unsigned seed = 1; seed <= 40; ++seed) {
        const testing::Drawn drawn(crowded_scene(seed));
        for (std::size_t panel = 0; panel < drawn.panels.all().size(); ++panel) {
            CAPTURE(seed, panel);
            check_lettering(drawn.panels.draw(panel));
        }
    }
}

TEST_CASE("on crowded tables no label lies on a base") {
    for (unsigned seed = 1; seed <= 10; ++seed) {
        const testing::Drawn drawn(crowded_scene(seed));
        const TableView& view = drawn.panels.view();
        std::string faults;
        for (const Text& text : testing::texts_of(drawn.panels.table(0))) {
            // A base's own lettering is in its livery, and notes are the only other words in black.
            const bool lettering = text.colour.rgb == style::paper.rgb || text.colour.rgb == style::ink.rgb;
            if (lettering && text.text.find("note") == std::string::npos && text.text != "Another") continue;
            Corners box = box_of(text);
            for (Point& corner : box) corner = view.to_table(corner);
            for (const Element& element : drawn.scene.elements) {
                if (penetration(box, element.footprint().corners()) > 0.01)
                    faults += text.text + " is on " + element.name + "\n";
            }
        }
        CAPTURE(seed);
        CHECK_THAT(faults, Catch::Equals(""));
    }
}

TEST_CASE("a hundred notes on one base all find room") {
    std::string yaml = "elements: {A: {side: own, type: Bd(O), at: [0, 0]}}\nfigures:\n  - after: 0\n    show:\n";
    for (int i = 0; i < 100; ++i) yaml += fmt::format("      - {{note: Note {}, on: A}}\n", i);
    const testing::Drawn drawn(yaml);
    check_lettering(drawn.panels.sheet());
    CHECK_THAT(drawn.words(0), Catch::Contains("Note 99"));
    CHECK(drawn.panels.view().width < 400);
}

}  // namespace sponno
