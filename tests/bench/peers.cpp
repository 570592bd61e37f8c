// Makes the inputs of the speed table, and is two of its peers.
//   peers inputs DIR   writes the scenes and pages, and one picture for neato and Asymptote
//   peers bare DIR     prints the seconds that Cairo and Pango alone take to draw the finished pictures
//   peers spin N       does a fixed amount of arithmetic on N threads

#include <cairo-svg.h>
#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <atomic>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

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

void write(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file) << text;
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
    for (const Drawing::Item& item : panels.draw(0).items) {
        const Text* text = std::get_if<Text>(&item);
        if (!text) continue;
        const Point middle = text->at + Point{text_width(text->text, text->font) / 2, -text->font.em() / 3};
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

    const std::string one = scene_text(10) + "figures:\n  - {label: I, after: 1}\n";
    write(folder / "one.yaml", one);
    const Scene scene = testing::scene_from(one);
    const Outcome outcome = play(scene);
    const Panels panels(scene, outcome);
    write(folder / "one.dot", as_dot(scene, outcome, panels));
    write(folder / "one.asy", as_asymptote(panels.draw(0)));
}

void draw_bare(cairo_t* cairo, PangoLayout* layout, const Drawing& drawing) {
    const auto use = [&](Colour colour) {
        cairo_set_source_rgba(cairo, (colour.rgb >> 16) / 255.0, (colour.rgb >> 8 & 255) / 255.0,
                              (colour.rgb & 255) / 255.0, colour.opacity);
    };
    cairo_scale(cairo, 1 / mm_per_point, 1 / mm_per_point);
    use(style::paper);
    cairo_paint(cairo);
    for (const Drawing::Item& item : drawing.items) {
        if (const Text* text = std::get_if<Text>(&item)) {
            PangoFontDescription* font =
                pango_font_description_from_string(text->font.bold ? "Liberation Sans Bold" : "Liberation Sans");
            pango_font_description_set_absolute_size(font, text->font.em() * PANGO_SCALE);
            pango_layout_set_font_description(layout, font);
            pango_font_description_free(font);
            pango_layout_set_text(layout, text->text.c_str(), -1);
            cairo_save(cairo);
            cairo_move_to(cairo, text->at.x, text->at.y);
            cairo_rotate(cairo, radians(text->angle));
            use(text->colour);
            pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
            cairo_restore(cairo);
        } else {
            const auto& shape = std::get<Shape>(item);
            for (const Contour& contour : shape.contours) {
                cairo_new_sub_path(cairo);
                for (const Point point : contour.points) cairo_line_to(cairo, point.x, point.y);
                if (contour.closed) cairo_close_path(cairo);
            }
            if (shape.fill) {
                use(*shape.fill);
                cairo_fill_preserve(cairo);
            }
            if (shape.pen) {
                const double dashes[] = {shape.pen->dash, shape.pen->space};
                use(shape.pen->colour);
                cairo_set_line_width(cairo, shape.pen->width);
                cairo_set_dash(cairo, dashes, shape.pen->dash > 0 ? 2 : 0, 0);
                cairo_stroke_preserve(cairo);
            }
        }
        cairo_new_path(cairo);
    }
}

/// Solving and laying out are done first, and are not timed. That also leaves the private fonts set up for Pango.
void time_bare_loop(const fs::path& folder) {
    std::vector<Drawing> pictures;
    for (int number = 0; number < scene_count; ++number) {
        const Scene scene = testing::scene_from(scene_text(number));
        const Outcome outcome = play(scene);
        pictures.push_back(Panels(scene, outcome).sheet());
    }
    fs::create_directories(folder);

    const auto start = std::chrono::steady_clock::now();
    PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout* layout = pango_layout_new(context);
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        const Drawing& picture = pictures[i];
        const fs::path file = folder / fmt::format("scene{:04}.svg", i);
        cairo_surface_t* surface =
            cairo_svg_surface_create(file.c_str(), picture.width / mm_per_point, picture.height / mm_per_point);
        cairo_t* cairo = cairo_create(surface);
        draw_bare(cairo, layout, picture);
        cairo_destroy(cairo);
        cairo_surface_destroy(surface);
    }
    fmt::print("{:.4f}\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    g_object_unref(layout);
    g_object_unref(context);
    cairo_font_options_destroy(options);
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
    } else if (command == "bare") {
        sponno::time_bare_loop(arguments[2]);
    } else if (command == "spin") {
        sponno::spin(std::stoi(arguments[2]));
    } else {
        fmt::print(stderr, "usage: peers inputs DIR | bare DIR | spin THREADS\n");
        return 2;
    }
}
