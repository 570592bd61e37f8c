#include "render/svg_outlines.h"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <map>
#include <memory>
#include <unordered_map>

#include "drawing/drawing_error.h"
#include "drawing/shaping.h"
#include "drawing/svg.h"

namespace sponno {
namespace {

/// At 11 pt a unit is under a hundredth of a mm.
constexpr double units_per_em = 500;

/// The outlines of one font, as path data with y down.
class Outlines {
public:
    explicit Outlines(const GlyphRun& run) {
        FT_Library library = nullptr;
        const bool started = FT_Init_FreeType(&library) == 0;
        library_.reset(library);
        if (!started || FT_New_Face(library, run.file.c_str(), run.face, &face_) != 0 || !FT_IS_SCALABLE(face_))
            throw DrawingError("cannot read the font " + run.file);
    }

    const std::string& of(unsigned glyph) {
        const auto [found, fresh] = paths_.try_emplace(glyph);
        if (fresh && FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) == 0) trace(found->second);
        return found->second;
    }

private:
    struct Tracer {
        SvgPath path;
        double scale = 1;

        [[nodiscard]] long x(const FT_Vector* at) const { return std::lround(static_cast<double>(at->x) * scale); }
        [[nodiscard]] long y(const FT_Vector* at) const { return -std::lround(static_cast<double>(at->y) * scale); }
    };

    void trace(std::string& out) const {
        static constexpr FT_Outline_Funcs steps{
            [](const FT_Vector* to, void* user) {
                Tracer& t = *static_cast<Tracer*>(user);
                t.path.move(t.x(to), t.y(to));
                return 0;
            },
            [](const FT_Vector* to, void* user) {
                Tracer& t = *static_cast<Tracer*>(user);
                t.path.line(t.x(to), t.y(to));
                return 0;
            },
            [](const FT_Vector* by, const FT_Vector* to, void* user) {
                Tracer& t = *static_cast<Tracer*>(user);
                t.path.quadratic(t.x(by), t.y(by), t.x(to), t.y(to));
                return 0;
            },
            [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
                Tracer& t = *static_cast<Tracer*>(user);
                t.path.cubic(t.x(first), t.y(first), t.x(second), t.y(second), t.x(to), t.y(to));
                return 0;
            },
            0,
            0};
        Tracer tracer{SvgPath(out), units_per_em / face_->units_per_EM};
        FT_Outline_Decompose(&face_->glyph->outline, &steps, &tracer);
    }

    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;  ///< The library owns it.
    std::unordered_map<unsigned, std::string> paths_;
};

Outlines& outlines_for(const GlyphRun& run) {
    thread_local std::map<std::string, std::map<int, Outlines>> fonts;
    return fonts[run.file].try_emplace(run.face, run).first->second;
}

class OutlineWriter {
public:
    explicit OutlineWriter(std::string_view id_prefix) : prefix_(id_prefix) {}

    std::string write(const Drawing& drawing) {
        std::vector<std::pair<const Text*, Line*>> texts;
        for (const Drawing::Item& item : drawing.items) {
            const Text* text = std::get_if<Text>(&item);
            if (text == nullptr) continue;
            const char style = static_cast<char>('0' + text->font.bold + 2 * text->font.italic + 4 * text->font.mono);
            Line& line = lines_[style + text->text];
            ++line.uses;
            texts.emplace_back(text, &line);
        }
        std::string body;
        for (const auto& [text, line] : texts) {
            if (line->uses == 1) {
                append_placing(body += "<g", *text);
                append_glyphs(body += '>', *text);
                body += "</g>\n";
                continue;
            }
            if (line->id.empty()) {
                std::string glyphs;
                append_glyphs(glyphs, *text);
                line->id = new_id();
                definitions_ += fmt::format("<g id=\"{}\">{}</g>\n", line->id, glyphs);
            }
            append_placing(((body += "<use xlink:href=\"#") += line->id) += '"', *text);
            body += "/>\n";
        }
        return texts.empty() ? "" : fmt::format("<defs>\n{}</defs>\n{}", definitions_, body);
    }

private:
    struct Line {
        int uses = 0;
        std::string id;
    };

    std::string new_id() {
        constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        std::string id = std::string(prefix_) + '-';
        std::size_t number = ids_given_++;
        for (; number >= digits.size(); number /= digits.size()) id += digits[number % digits.size()];
        return id + digits[number];
    }

    static void append_placing(std::string& out, const Text& text) {
        append_svg_paint(out, "fill", text.colour);
        append_svg_number(out += " transform=\"translate(", text.at.x);
        append_svg_number(out += ' ', text.at.y);
        if (text.angle != 0) append_svg_number(out += ")rotate(", text.angle);
        append_svg_number(out += ")scale(", text.font.em() / units_per_em * 1e4);
        out += "e-4)\"";
    }

    void append_glyphs(std::string& out, const Text& text) {
        const auto shaped = shape(text.text, text.font);
        for (const GlyphRun& run : shaped->runs) {
            Outlines& outlines = outlines_for(run);
            for (const GlyphRun::Glyph& glyph : run.glyphs) {
                const std::string& path = outlines.of(glyph.index);
                if (path.empty()) continue;
                std::string& id = glyph_ids_[&path];
                if (id.empty()) {
                    id = new_id();
                    ((((definitions_ += "<path id=\"") += id) += "\" d=\"") += path) += "\"/>\n";
                }
                (out += "<use xlink:href=\"#") += id;
                if (glyph.x != 0) append_svg_number(out += "\" x=\"", std::round(glyph.x * units_per_em));
                if (glyph.y != 0) append_svg_number(out += "\" y=\"", std::round(glyph.y * units_per_em));
                out += "\"/>";
            }
        }
    }

    std::string_view prefix_;
    std::string definitions_;
    std::size_t ids_given_ = 0;
    std::unordered_map<const std::string*, std::string> glyph_ids_;
    std::unordered_map<std::string, Line> lines_;
};

}  // namespace

std::string svg_outlines(const Drawing& drawing, std::string_view id_prefix) {
    return OutlineWriter(id_prefix).write(drawing);
}

}  // namespace sponno
