#include "drawing/svg.h"

#include <cairo-svg.h>
#include <fast_float/fast_float.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "render/paint.h"
#include "render/render.h"
#include "render/svg_outlines.h"
#include "yaml/characters.h"

namespace sponno {
namespace {

/// Removes and returns what comes before `end`, and removes that too.
std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

/// Removes the next number, and all that comes before it.
double take_number(std::string_view& text) {
    while (!text.empty() && !is_digit(text[0]) && text[0] != '-') text.remove_prefix(1);
    double value = 0;
    const char* end = fast_float::from_chars(text.data(), text.data() + text.size(), value).ptr;
    text.remove_prefix(std::min(text.size(), std::max<std::size_t>(static_cast<std::size_t>(end - text.data()), 1)));
    return value;
}

/// Cairo's paths have straight lines only, since a `Drawing` has nothing else.
void append_short_path(std::string& out, std::string_view data) {
    SvgPath path(out);
    std::array<long, 2> start{};
    bool started = true;
    for (std::size_t at = 0; (at = data.find_first_of("MLZ")) != std::string_view::npos;) {
        const char command = data[at];
        data.remove_prefix(at + 1);
        if (command == 'Z') {
            if (started) path.close();
            continue;
        }
        const long x = std::lround(take_number(data));
        const long y = std::lround(take_number(data));
        // A move is written only when a line follows, as Cairo ends each outline with one that leads nowhere.
        if (command == 'M') {
            start = {x, y};
        } else {
            if (!started) path.move(start[0], start[1]);
            path.line(x, y);
        }
        started = command == 'L';
    }
}

bool goes_without_saying(std::string_view name, std::string_view value) {
    return (name.ends_with("opacity") && value == "1") || value == "none" || value == "nonzero" || value == "butt" ||
           value == "miter" || name == "stroke-miterlimit" || (name == "stroke-dashoffset" && value == "0");
}

void append_short_attribute(std::string& out, std::string_view name, std::string_view value) {
    if (goes_without_saying(name, value)) return;
    if (name == "style") {
        // As attributes, which a page's content security policy lets through.
        while (value.find(':') != std::string_view::npos) {
            value.remove_prefix(value.find_first_not_of(' '));
            const std::string_view property = take_until(value, ':');
            append_short_attribute(out, property, take_until(value, ';'));
        }
    } else if (value.starts_with("rgb(")) {
        std::uint32_t rgb = 0;
        for (int i = 0; i < 3; ++i)
            rgb = rgb << 8U | static_cast<std::uint32_t>(std::lround(take_number(value) * 2.55));
        append_svg_paint(out, name, {rgb});
    } else {
        ((out += ' ') += name) += "=\"";
        if (name == "d") {
            append_short_path(out, value);
        } else if (!value.empty() && is_digit(value[0])) {
            append_svg_number(out, take_number(value));
            while (!value.empty()) append_svg_number(out += ',', take_number(value));
        } else {
            out += value;
        }
        out += '"';
    }
}

/// The paths in Cairo's file, at about a third of their length. Its markup has no `>` within a tag.
std::string short_paths(std::string_view markup) {
    std::string out;
    out.reserve(markup.size() / 2);
    for (std::size_t at = 0; (at = markup.find("<path ")) != std::string_view::npos;) {
        markup.remove_prefix(at);
        out += take_until(markup, ' ');
        std::string_view tag = take_until(markup, '>');
        while (tag.find('=') != std::string_view::npos) {
            tag.remove_prefix(tag.find_first_not_of(' '));
            const std::string_view name = take_until(tag, '=');
            take_until(tag, '"');
            append_short_attribute(out, name, take_until(tag, '"'));
        }
        out += "/>\n";
    }
    return out;
}

std::string painted_shapes(const Drawing& drawing) {
    std::string raw;
    const Surface surface(cairo_svg_surface_create_for_stream(append_to_string, &raw,
                                                              std::ceil(drawing.width * svg_units_per_mm),
                                                              std::ceil(drawing.height * svg_units_per_mm)));
    paint(surface.get(), drawing,
          {.units_per_mm = svg_units_per_mm, .whole_units = true, .opaque = false, .lettering = false});
    cairo_surface_finish(surface.get());
    require_success(cairo_surface_status(surface.get()));
    return short_paths(raw);
}

/// Five letters that differ from one picture to another, so that several can be inlined in a page.
std::string derived_prefix(const Drawing& drawing, std::string_view shapes) {
    std::uint64_t hash = 0;
    const auto add = [&](std::string_view bytes) { hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash); };
    add(drawing.title);
    add(drawing.description);
    add(shapes);
    for (const Drawing::Item& item : drawing.items) {
        if (const Text* text = std::get_if<Text>(&item)) add(text->text);
    }
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string prefix;
    for (; prefix.size() < 5; hash /= letters.size()) prefix += letters[hash % letters.size()];
    return prefix;
}

}  // namespace

std::string render_svg(const Drawing& drawing, const SvgOptions& options) {
    const std::string shapes = painted_shapes(drawing);
    const std::string prefix = options.id_prefix.empty() ? derived_prefix(drawing, shapes) : options.id_prefix;
    return svg_document(drawing, prefix, shapes,
                        options.lettering == Lettering::outlines
                            ? svg_outlines(drawing, prefix)
                            : svg_text(drawing, options.lettering == Lettering::fitted));
}

}  // namespace sponno
