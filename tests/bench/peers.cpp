// Makes the inputs of the speed table, and is one of its peers.
//   peers inputs DIR   writes the scenes and pages, and the same pictures for neato and Asymptote
//   peers spin N       does a fixed amount of arithmetic on N threads

#include <fmt/format.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <thread>
#include <vector>

#include "drawing/shaping.h"
#include "figure/panels.h"
#include "figure/style.h"
#include "solver/play.h"
#include "support/scenes.h"

namespace sponno {
namespace {

namespace fs = std::filesystem;

constexpr int scene_count = 1000;
constexpr int scenes_per_page = 10;
constexpr int batch_size = 500;
constexpr int long_bound = 140;

/// Eight bases and a spontaneous advance. The position differs from each scene to the next, so the words do too.
std::string scene_text(int number) {
    return fmt::format(
        "title: Scene {}\n"
        "groups:\n"
        "  warband: {{side: own, type: Wb(F), at: [0, 0], facing: {}, ranks: [[A, B], [C, D]]}}\n"
        "  legion: {{side: enemy, type: Bd(O), at: [{}, {}], ranks: [[W, X], [Y, Z]]}}\n"
        "moves:\n"
        "  - {{element: A, spontaneous: true}}\n",
        number, number % 21 - 10, number % 37 - 10, 105 + number % 31);
}

/// Two armies in ranks of twenty, and a move for each element of one.
std::string long_bound_text() {
    std::string elements;
    std::string moves;
    for (int i = 0; i < long_bound; ++i) {
        const int x = i % 20 * 45;
        const int back = i / 20 * 60;
        elements += fmt::format(
            "  A{0}: {{side: own, type: Wb(F), at: [{1}, {2}]}}\n"
            "  X{0}: {{side: enemy, type: Bd(O), at: [{1}, {3}]}}\n",
            i, x, -back, 200 + back / 3);
        moves += fmt::format("  - {{element: A{}, path: [forward: {}]}}\n", i, 30 + i % 7);
    }
    return "format: 2\ntitle: A long bound\nelements:\n" + elements + "moves:\n" + moves;
}

void write(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file) << text;
}

Text nth_text(const Drawing& drawing, int number) {
    for (const Drawing::Item& item : drawing.items) {
        if (const Text* text = std::get_if<Text>(&item); text != nullptr && number-- == 0) return *text;
    }
    return {};
}

/// Each base as a box, each line of words as a node, and the move as an edge.
std::string as_dot(const Scene& scene, const Outcome& outcome, const Panels& panels) {
    const auto place = [](Point mm) {
        return fmt::format("pos=\"{:.2f},{:.2f}\"", mm.x / mm_per_point, mm.y / mm_per_point);
    };
    std::string dot = "digraph {\nnode [fontname=\"Liberation Sans\", label=\"\", fixedsize=true]\n";
    const auto base = [&](const std::string& name, const Footprint& footprint, const std::string& look) {
        dot += fmt::format("{} [shape=box, {}, width={:.3f}, height={:.3f}, {}]\n", name, place(footprint.centre()),
                           footprint.size.width / 25.4, footprint.size.depth / 25.4, look);
    };
    for (const Element& element : elements_after(scene, outcome, outcome.moves.size())) {
        base(element.name, element.footprint(),
             fmt::format("style=filled, fillcolor=\"#{:06x}\"", style::livery(element.side).fill.rgb));
    }
    const Element& mover = scene.elements[outcome.moves[0].element];
    base("ghost", mover.footprint(), "style=dashed");
    dot += "ghost -> " + mover.name + "\n";
    // The sheet's title comes before the first words of its panel.
    const Drawing sheet = panels.sheet();
    const Point inset = nth_text(sheet, 1).at - nth_text(panels.draw(0), 0).at;
    for (const Drawing::Item& item : sheet.items) {
        const Text* text = std::get_if<Text>(&item);
        if (!text) continue;
        const Point middle = text->at - inset + Point{text_width(text->text, text->font) / 2, -text->font.em() / 3};
        dot += fmt::format(
            "t{} [shape=plain, fixedsize=false, {}, fontsize={}, fontname=\"Liberation Sans{}\", label=\"{}\"]\n",
            dot.size(), place(panels.view().to_table(middle)), text->font.points, text->font.bold ? " Bold" : "",
            text->text);
    }
    return dot + "}\n";
}

std::string as_asymptote(const Drawing& drawing) {
    const auto pair = [](Point at) { return fmt::format("({:.2f},{:.2f})", at.x, -at.y); };
    const auto pen = [](Colour colour) {
        return fmt::format("rgb(\"{:06x}\")+opacity({})", colour.rgb, colour.opacity);
    };
    std::string source = "unitsize(1mm);\n";
    for (const Drawing::Item& item : drawing.items) {
        if (const Text* text = std::get_if<Text>(&item)) {
            std::string ascii = text->text;
            std::erase_if(ascii, [](char c) { return static_cast<unsigned char>(c) > 127; });
            source += fmt::format("label(rotate({})*\"{}\", {}, NE, {}+fontsize({}pt));\n", -text->angle, ascii,
                                  pair(text->at), pen(text->colour), text->font.points);
            continue;
        }
        const auto& shape = std::get<Shape>(item);
        for (const Contour& contour : shape.contours) {
            std::string path;
            for (const Point point : contour.points) path += (path.empty() ? "" : "--") + pair(point);
            if (contour.closed) path += "--cycle";
            if (shape.fill) source += fmt::format("fill({}, {});\n", path, pen(*shape.fill));
            if (shape.pen)
                source += fmt::format("draw({}, {}+{:.2f}mm{});\n", path, pen(shape.pen->colour), shape.pen->width,
                                      shape.pen->dash > 0 ? "+dashed" : "");
        }
    }
    return source;
}

void write_inputs(const fs::path& folder) {
    for (int first = 0; first < scene_count; first += scenes_per_page) {
        std::string page = fmt::format("# Page {}\n\n", first / scenes_per_page);
        for (int number = first; number < first + scenes_per_page; ++number) {
            const std::string name = fmt::format("scene{:04}.yaml", number);
            write(folder / "thousand" / name, scene_text(number));
            if (number % 10 == 0) write(folder / "hundred" / name, scene_text(number));
            page += fmt::format("The warband must advance.\n\n![Scene {}]({})\n\n", number, name);
        }
        write(folder / "thousand" / fmt::format("page{:04}.md", first), page);
    }

    for (int number = 0; number < batch_size; ++number) {
        const std::string text = scene_text(number) + "figures:\n  - {label: I, after: 1}\n";
        const Scene scene = testing::scene_from(text);
        const Outcome outcome = play(scene);
        const Panels panels(scene, outcome);
        write(folder / "batch" / fmt::format("{:03}.yaml", number), text);
        write(folder / "graphs" / fmt::format("{:03}.dot", number), as_dot(scene, outcome, panels));
        if (number == 10) write(folder / "one.asy", as_asymptote(panels.sheet()));
    }
    write(folder / "long" / "bound.yaml", long_bound_text());
    write(folder / "long" / "index.md", "# A long bound\n\n![Every element moves](bound.yaml)\n");
}

void spin(int thread_count) {
    std::atomic<double> total = 0;
    std::vector<std::jthread> threads;
    threads.reserve(thread_count);
    for (int i = 0; i < thread_count; ++i) {
        threads.emplace_back([&] {
            double x = 0.5;
            for (int step = 0; step < 60'000'000 / thread_count; ++step) x = std::sin(x + step);
            total += x;
        });
    }
}

}  // namespace
}  // namespace sponno

int main(int count, char** arguments) {
    const std::string command = count == 3 ? arguments[1] : "";
    if (command == "inputs") {
        sponno::write_inputs(arguments[2]);
    } else if (command == "spin") {
        sponno::spin(std::stoi(arguments[2]));
    } else {
        fmt::print(stderr, "usage: peers inputs DIR | spin THREADS\n");
        return 2;
    }
}
