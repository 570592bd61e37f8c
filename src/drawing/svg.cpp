#include "drawing/svg.h"

#include <fmt/format.h>

#include <cmath>

#include "drawing/shaping.h"
#include "report/markup.h"

namespace sponno {
namespace {

void append_integer(std::string& out, long long value) {
    const fmt::format_int digits(value);
    out.append(digits.data(), digits.size());
}

void append_attribute(std::string& out, std::string_view name, double value) {
    ((out += ' ') += name) += "=\"";
    append_svg_number(out, value);
    out += '"';
}

void append_text(std::string& out, const Text& text, bool fitted) {
    const std::string words = printable(text.text);
    const auto units = [](double mm) { return std::round(mm * svg_units_per_mm); };
    out += "<text";
    if (text.angle == 0) {
        append_attribute(out, "x", units(text.at.x));
        append_attribute(out, "y", units(text.at.y));
    } else {
        out += " transform=\"translate(";
        append_svg_number(out, units(text.at.x));
        append_svg_number(out += ' ', units(text.at.y));
        append_svg_number(out += ")rotate(", text.angle);
        out += ")\"";
    }
    append_attribute(out, "font-size", text.font.em() * svg_units_per_mm);
    if (text.font.bold) out += " font-weight=\"700\"";
    if (text.font.italic) out += " font-style=\"italic\"";
    if (text.font.mono) out += " font-family=\"Liberation Mono,Courier New,monospace\"";
    if (fitted && words.size() > 1) append_attribute(out, "textLength", units(text_width(text.text, text.font)));
    if (words.front() == ' ' || words.back() == ' ' || words.find("  ") != std::string::npos)
        out += " xml:space=\"preserve\"";
    ((out += '>') += escape_markup(words)) += "</text>";
}

void append_shape(std::string& out, const Shape& shape) {
    const auto units = [](double mm) { return std::lround(mm * svg_units_per_mm); };
    out += "<path";
    if (shape.fill) append_svg_paint(out, "fill", *shape.fill);
    if (const std::optional<Pen>& pen = shape.pen) {
        append_svg_paint(out, "stroke", pen->colour);
        append_attribute(out, "stroke-width", pen->width * svg_units_per_mm);
        if (pen->round) out += R"( stroke-linecap="round" stroke-linejoin="round")";
        if (pen->dash > 0) {
            append_svg_number(out += " stroke-dasharray=\"", pen->dash * svg_units_per_mm);
            append_svg_number(out += ',', pen->space * svg_units_per_mm);
            out += '"';
        }
    }
    SvgPath path(out += " d=\"");
    for (const Contour& contour : shape.contours) {
        if (contour.points.empty()) continue;
        path.move(units(contour.points[0].x), units(contour.points[0].y));
        for (const Point point : std::span(contour.points).subspan(1)) path.line(units(point.x), units(point.y));
        if (contour.closed) path.close();
    }
    out += "\"/>\n";
}

}  // namespace

void SvgPath::command(char letter) {
    // A letter need not be repeated, and what follows a move is a line.
    if (letter == 'm' || (letter != last_ && !(letter == 'l' && last_ == 'm'))) out_ += letter;
    last_ = letter;
}

void SvgPath::number(long value) {
    if (value >= 0 && out_.back() <= '9') out_ += ' ';
    append_integer(out_, value);
}

void SvgPath::offset(long x, long y) {
    number(x - x_);
    number(y - y_);
}

void SvgPath::move(long x, long y) {
    command('m');
    offset(x, y);
    start_x_ = x_ = x;
    start_y_ = y_ = y;
}

void SvgPath::line(long x, long y) {
    command(y == y_ ? 'h' : x == x_ ? 'v' : 'l');
    if (last_ != 'v') number(x - x_);
    if (last_ != 'h') number(y - y_);
    x_ = x;
    y_ = y;
}

void SvgPath::quadratic(long x1, long y1, long x, long y) {
    command('q');
    offset(x1, y1);
    offset(x, y);
    x_ = x;
    y_ = y;
}

void SvgPath::cubic(long x1, long y1, long x2, long y2, long x, long y) {
    command('c');
    offset(x1, y1);
    offset(x2, y2);
    offset(x, y);
    x_ = x;
    y_ = y;
}

void SvgPath::close() {
    command('z');
    x_ = start_x_;
    y_ = start_y_;
}

void append_svg_number(std::string& out, double value) {
    long long hundredths = std::llround(value * 100);
    if (hundredths < 0) out += '-';
    hundredths = std::abs(hundredths);
    append_integer(out, hundredths / 100);
    if (hundredths % 100 != 0) (out += '.') += static_cast<char>('0' + hundredths / 10 % 10);
    if (hundredths % 10 != 0) out += static_cast<char>('0' + hundredths % 10);
}

void append_svg_paint(std::string& out, std::string_view property, Colour colour) {
    ((out += ' ') += property) += "=\"#";
    const bool doubled = (colour.rgb & 0x0f0f0fU) == (colour.rgb >> 4U & 0x0f0f0fU);
    for (int shift = 20; shift >= 0; shift -= doubled ? 8 : 4) out += "0123456789abcdef"[colour.rgb >> shift & 0xfU];
    out += '"';
    if (colour.opacity < 1) append_attribute(out, std::string(property) + "-opacity", colour.opacity);
}

std::string svg_text(const Drawing& drawing, bool fitted) {
    // WebKit garbles letters whose size is only a few units.
    std::string out =
        fmt::format(R"x(<g transform="scale({})" font-family="Liberation Sans,Arial,Helvetica,sans-serif" )x"
                    R"(text-rendering="geometricPrecision">)",
                    1 / svg_units_per_mm);
    const Colour* colour = nullptr;
    for (const Drawing::Item& item : drawing.items) {
        const Text* text = std::get_if<Text>(&item);
        if (text == nullptr || text->text.empty()) continue;
        if (colour == nullptr || colour->rgb != text->colour.rgb || colour->opacity != text->colour.opacity) {
            append_svg_paint(out += colour == nullptr ? "\n<g" : "</g>\n<g", "fill", text->colour);
            out += '>';
            colour = &text->colour;
        }
        append_text(out, *text, fitted);
    }
    return out += colour == nullptr ? "</g>\n" : "</g></g>\n";
}

std::string svg_document(const Drawing& drawing, std::string_view id_prefix, std::string_view shapes,
                         std::string_view lettering) {
    const auto size = [](double mm) {
        std::string text;
        append_svg_number(text, std::ceil(mm * svg_units_per_mm - 1e-6) / svg_units_per_mm);
        return text;
    };
    const bool links = lettering.find("<use") != std::string_view::npos;
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\"{0} width=\"{1}mm\" height=\"{2}mm\" viewBox=\"0 0 {1} {2}\" "
        "role=\"img\" aria-labelledby=\"{3}-title\" aria-describedby=\"{3}-desc\"{4}>\n"
        "<title id=\"{3}-title\">{5}</title>\n<desc id=\"{3}-desc\">{6}</desc>\n"
        "<rect width=\"{1}\" height=\"{2}\" fill=\"#fff\"/>\n"
        "<g transform=\"scale({7})\" fill=\"none\">\n{8}</g>\n{9}</svg>\n",
        links ? " xmlns:xlink=\"http://www.w3.org/1999/xlink\"" : "", size(drawing.width), size(drawing.height),
        id_prefix, drawing.language.empty() ? "" : " xml:lang=\"" + escape_markup(drawing.language) + '"',
        escape_markup(drawing.title), escape_markup(drawing.description), 1 / svg_units_per_mm, shapes, lettering);
}

std::string write_plain_svg(const Drawing& drawing, const SvgOptions& options) {
    std::string shapes;
    for (const Drawing::Item& item : drawing.items) {
        if (const Shape* shape = std::get_if<Shape>(&item)) append_shape(shapes, *shape);
    }
    return svg_document(drawing, options.id_prefix.empty() ? "figure" : options.id_prefix, shapes,
                        svg_text(drawing, options.lettering != Lettering::text));
}

}  // namespace sponno
