#include "fonts/latin.h"

#include <hb.h>

#include <memory>

#include "fonts/font_files.h"
#include "yaml/characters.h"

namespace sponno {
namespace {

constexpr int units_per_em = 2048;

/// Letters with no separate accents, and the dashes, quotes and ellipsis. A soft hyphen has no glyph.
bool is_plain_latin(std::string_view text) {
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (code == 0xad || (code >= 0x250 && (code < 0x2012 || code > 0x2026))) return false;
    }
    return true;
}

struct OpenFont {
    explicit OpenFont(bool bold) : file(font_file({"Liberation Sans", bold})) {
        hb_blob_t* blob = hb_blob_create_from_file(file.c_str());
        hb_face_t* face = hb_face_create(blob, 0);
        font.reset(hb_font_create(face));
        hb_font_set_scale(font.get(), units_per_em, units_per_em);
        hb_face_destroy(face);
        hb_blob_destroy(blob);
    }

    std::string file;
    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font{nullptr, hb_font_destroy};
};

const OpenFont& open_font(bool bold) {
    thread_local std::optional<OpenFont> fonts[2];
    std::optional<OpenFont>& font = fonts[bold ? 1 : 0];
    if (!font) font.emplace(bold);
    return *font;
}

}  // namespace

std::optional<ShapedText> shape_latin(const std::string& text, const Font& font) {
    if (font.italic || font.mono || !is_plain_latin(text)) return std::nullopt;
    const OpenFont& open = open_font(font.bold);
    thread_local const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                                         hb_buffer_destroy);
    const int size = static_cast<int>(text.size());
    hb_buffer_clear_contents(buffer.get());
    hb_buffer_add_utf8(buffer.get(), text.data(), size, 0, size);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
    hb_shape(open.font.get(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const auto ems = [](int units) { return static_cast<double>(units) / units_per_em; };
    ShapedText shaped;
    GlyphRun& run = shaped.runs.emplace_back(GlyphRun{.file = open.file, .text = text});
    run.glyphs.reserve(count);
    run.clusters.reserve(count);
    int drawn = 0;
    for (unsigned i = 0; i < count; ++i) {
        if (glyphs[i].codepoint == 0) return std::nullopt;
        run.glyphs.push_back({glyphs[i].codepoint, shaped.width + ems(places[i].x_offset), ems(-places[i].y_offset)});
        shaped.width += ems(places[i].x_advance);
        ++drawn;
        const int start = static_cast<int>(glyphs[i].cluster);
        const int end = i + 1 < count ? static_cast<int>(glyphs[i + 1].cluster) : size;
        if (end == start) continue;
        run.clusters.push_back({end - start, drawn});
        drawn = 0;
    }
    return shaped;
}

}  // namespace sponno
