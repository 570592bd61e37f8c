#include <cairo-svg.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "render/paint.h"
#include "render/render.h"
#include "report/markup.h"

namespace sponno {
namespace {

/// FreeType rounds outlines to 1/64 of a unit, which in mm would bend small letters out of shape.
constexpr double units_per_mm = 40;

constexpr std::string_view title_id = "<title id=\"";

/// Removes and returns what comes before `end`, and removes that too.
std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Cairo prints six decimals; at our scale the first is already 1/400 mm.
void append_short_numbers(std::string& out, std::string_view text, std::size_t decimals) {
    while (!text.empty()) {
        const bool has_point = text.find('.') != std::string_view::npos;
        out += take_until(text, '.');
        if (!has_point) return;
        const auto digits =
            static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_digit) - text.begin());
        out += '.';
        out += text.substr(0, std::min(digits, decimals));
        text.remove_prefix(digits);
    }
}

/// Rewrites Cairo's elements so that the file can be inlined in any page, beside any other.
class Finisher {
public:
    Finisher(std::string& out, std::string_view prefix) : out_(out), prefix_(prefix) {}

    /// Cairo's markup has no text between tags, and no `>` within one.
    void copy(std::string_view markup) {
        while (markup.find('<') != std::string_view::npos) {
            take_until(markup, '<');
            std::string_view tag = take_until(markup, '>');
            const bool empty = tag.ends_with('/');
            (out_ += '<') += take_until(tag, ' ');
            while (tag.find('=') != std::string_view::npos) {
                tag.remove_prefix(tag.find_first_not_of(' '));
                const std::string_view name = take_until(tag, '=');
                take_until(tag, '"');
                attribute(name, take_until(tag, '"'));
            }
            out_ += empty && out_.back() != '/' ? "/>\n" : ">\n";
        }
    }

private:
    static bool is_default(std::string_view name, std::string_view value) {
        return (name.ends_with("opacity") && value == "1") || (name == "stroke" && value == "none") ||
               value == "nonzero" || value == "butt" || value == "miter" || name == "stroke-miterlimit";
    }

    void attribute(std::string_view name, std::string_view value) {
        // A surface's number comes from a counter that the whole process shares, and nothing refers to it.
        if ((name == "id" && value.starts_with("surface")) || is_default(name, value)) return;
        if (name == "style") {
            // As attributes, which a page's content security policy lets through.
            while (value.find(':') != std::string_view::npos) {
                value.remove_prefix(value.find_first_not_of(' '));
                const std::string_view property = take_until(value, ':');
                attribute(property, take_until(value, ';'));
            }
            return;
        }
        ((out_ += ' ') += name) += "=\"";
        const std::size_t hash = value.find('#');
        if (name == "id" || hash != std::string_view::npos) {
            (((out_ += value.substr(0, hash + 1)) += prefix_) += '-') += value.substr(hash + 1);
        } else {
            append_short_numbers(out_, value, name == "d" ? 1 : name == "transform" ? 6 : 2);
        }
        out_ += '"';
    }

    std::string& out_;
    std::string_view prefix_;
};

/// FNV-1a.
class ContentHash {
public:
    void add(std::string_view bytes) {
        for (const char byte : bytes) value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    [[nodiscard]] std::string prefix() const { return fmt::format("s{:010x}", value_ >> 24); }

private:
    std::uint64_t value_ = 0xcbf29ce484222325;
};

/// Two files get the same prefix only if everything that an id names is the same in both.
std::string derived_prefix(const Drawing& drawing, std::string_view body) {
    ContentHash hash;
    hash.add(drawing.title);
    hash.add(drawing.description);
    const std::size_t surface = std::min(body.find("id=\"surface"), body.size());
    hash.add(body.substr(0, surface));
    hash.add(body.substr(std::min(body.find('>', surface), body.size())));
    return hash.prefix();
}

}  // namespace

std::string render_svg(const Drawing& drawing, std::string_view id_prefix) {
    const double width = std::ceil(drawing.width * units_per_mm - 1e-6);
    const double height = std::ceil(drawing.height * units_per_mm - 1e-6);
    std::string raw;
    const Surface surface(cairo_svg_surface_create_for_stream(append_to_string, &raw, width, height));
    paint(surface.get(), drawing, {.units_per_mm = units_per_mm, .whole_units = true});
    cairo_surface_finish(surface.get());
    require_success(cairo_surface_status(surface.get()));

    const std::size_t start = raw.find('>', raw.find("<svg")) + 1;
    const std::string_view body = std::string_view(raw).substr(start, raw.rfind("</svg>") - start);
    const std::string prefix = id_prefix.empty() ? derived_prefix(drawing, body) : std::string(id_prefix);
    std::string svg = fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{0}mm\" "
        "height=\"{1}mm\" viewBox=\"0 0 {0} {1}\" role=\"img\" aria-labelledby=\"{2}-title\" "
        "aria-describedby=\"{2}-desc\">\n{3}{2}-title\">{4}</title>\n<desc id=\"{2}-desc\">{5}</desc>\n"
        "<g transform=\"scale({6})\">\n",
        width / units_per_mm, height / units_per_mm, prefix, title_id, escape_markup(drawing.title),
        escape_markup(drawing.description), 1 / units_per_mm);
    svg.reserve(raw.size());
    Finisher(svg, prefix).copy(body);
    return svg += "</g>\n</svg>\n";
}

std::string with_id_prefix(std::string_view svg, std::string_view id_prefix) {
    const std::size_t title = svg.find(title_id);
    if (title == std::string_view::npos) throw DrawingError("this SVG was not made by sponno");
    const std::size_t start = title + title_id.size();
    const std::string old = std::string(svg.substr(start, svg.find("-title\">", start) - start)) + '-';

    // The user's own words have their quotes escaped, so these lead-ins occur in markup only.
    std::string out;
    out.reserve(svg.size());
    for (std::size_t at = svg.find(old); at != std::string_view::npos; at = svg.find(old)) {
        out += svg.substr(0, at);
        const bool is_id =
            out.ends_with("id=\"") || out.ends_with("by=\"") || out.ends_with("=\"#") || out.ends_with("=\"url(#");
        out += is_id ? std::string(id_prefix) + '-' : old;
        svg.remove_prefix(at + old.size());
    }
    return out += svg;
}

}  // namespace sponno
