#include "drawing/shaping.h"

#include <fmt/core.h>
#include <pango/pangofc-font.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "drawing/drawing_error.h"
#include "fonts/font_sets.h"

namespace sponno {
namespace {

/// Appends the glyphs of one item. Returns the offset in `text` of a character that the font lacks, if there is one.
std::optional<int> add_run(ShapedText& shaped, const std::string& text, const PangoItem& item) {
    if (!item.analysis.font) return item.offset;
    const std::unique_ptr<PangoGlyphString, decltype(&pango_glyph_string_free)> glyphs(pango_glyph_string_new(),
                                                                                       pango_glyph_string_free);
    pango_shape_with_flags(text.data() + item.offset, item.length, text.data(), static_cast<int>(text.size()),
                           &item.analysis, glyphs.get(), PANGO_SHAPE_NONE);

    GlyphRun& run = shaped.runs.emplace_back();
    const FcPattern* pattern = pango_fc_font_get_pattern(reinterpret_cast<PangoFcFont*>(item.analysis.font));
    FcChar8* file = nullptr;
    if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) return item.offset;
    run.file = reinterpret_cast<const char*>(file);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &run.face);
    run.text = text.substr(item.offset, item.length);
    run.right_to_left = item.analysis.level % 2 == 1;

    const int count = glyphs->num_glyphs;
    const auto ems = [](int units) { return static_cast<double>(units) / shaping_em; };
    run.glyphs.reserve(count);
    for (int i = 0; i < count; ++i) {
        const PangoGlyphInfo& info = glyphs->glyphs[i];
        if (info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) return item.offset + glyphs->log_clusters[i];
        if (info.glyph != PANGO_GLYPH_EMPTY) {
            run.glyphs.push_back({info.glyph, shaped.width + ems(info.geometry.x_offset), ems(info.geometry.y_offset)});
        }
        shaped.width += ems(info.geometry.width);
    }

    // A character with no glyph, such as a soft hyphen, joins the next cluster or else the last.
    int start = 0;
    int drawn = 0;
    for (int step = 0; step < count; ++step) {
        const int i = run.right_to_left ? count - 1 - step : step;
        if (glyphs->glyphs[i].glyph == PANGO_GLYPH_EMPTY) continue;
        if (drawn > 0 && glyphs->log_clusters[i] > start) {
            run.clusters.push_back({glyphs->log_clusters[i] - start, drawn});
            start = glyphs->log_clusters[i];
            drawn = 0;
        }
        ++drawn;
    }
    run.clusters.push_back({item.length - start, drawn});
    if (run.glyphs.empty()) shaped.runs.pop_back();
    return std::nullopt;
}

std::optional<int> shape_with(FontSet set, const std::string& text, const Font& font, ShapedText& shaped) {
    GList* logical =
        pango_itemize(context_for(set, font), text.data(), 0, static_cast<int>(text.size()), nullptr, nullptr);
    GList* visual = pango_reorder_items(logical);
    std::optional<int> missing;
    for (const GList* each = visual; each && !missing; each = each->next) {
        missing = add_run(shaped, text, *static_cast<const PangoItem*>(each->data));
    }
    g_list_free(visual);
    g_list_free_full(logical, [](gpointer item) { pango_item_free(static_cast<PangoItem*>(item)); });
    return missing;
}

ShapedText shape_anew(const std::string& text, const Font& font) {
    if (text.empty()) return {};
    int offset = 0;
    for (const FontSet set : {FontSet::plain, FontSet::styled, FontSet::alphabets, FontSet::everything}) {
        if (set == ((font.italic || font.mono) ? FontSet::plain : FontSet::styled)) continue;
        ShapedText shaped;
        const std::optional<int> missing = shape_with(set, text, font, shaped);
        if (!missing) return shaped;
        offset = *missing;
    }
    const char* start = text.data() + offset;
    const std::string character(start, g_utf8_next_char(start) - start);
    const gunichar code = g_utf8_get_char(start);
    throw MissingCharacter(fmt::format("no font has the character \"{}\" (U+{:04X}): {}", character, code,
                                       missing_character_advice(code)));
}

/// Keeps what was used lately: when the newer half is full, the older half goes.
class ShapeCache {
public:
    std::shared_ptr<const ShapedText> get(std::string_view text, const Font& font) {
        key_.assign(text);
        key_ += static_cast<char>('0' + font.bold + 2 * font.italic + 4 * font.mono);
        if (const auto found = newer_.find(key_); found != newer_.end()) return found->second;

        const auto old = older_.find(key_);
        auto shaped =
            old != older_.end() ? old->second : std::make_shared<const ShapedText>(shape_anew(printable(text), font));
        if (bytes_ > half_size) {
            older_ = std::move(newer_);
            newer_.clear();
            bytes_ = 0;
        }
        bytes_ += entry_size + text.size() * (sizeof(GlyphRun::Glyph) + sizeof(GlyphRun::Cluster));
        newer_.emplace(key_, shaped);
        return shaped;
    }

private:
    static constexpr std::size_t half_size = std::size_t{1} << 20;
    static constexpr std::size_t entry_size = 350;

    std::unordered_map<std::string, std::shared_ptr<const ShapedText>> newer_, older_;
    std::size_t bytes_ = 0;
    std::string key_;
};

}  // namespace

std::shared_ptr<const ShapedText> shape(std::string_view text, const Font& font) {
    thread_local ShapeCache cache;
    return cache.get(text, font);
}

std::string set_apart(const std::string& name) {
    // The first bytes of U+0580 to U+07FF, which hold Hebrew and Arabic.
    const bool backwards = name.find_first_of("\xd6\xd7\xd8\xd9\xda\xdb\xdc\xdd\xde\xdf") != std::string::npos;
    return backwards ? "\u200e" + name + "\u200e" : name;
}

std::string printable(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());
    for (std::size_t i = 0; i < text.size();) {
        const auto first = static_cast<unsigned char>(text[i]);
        const gunichar code =
            first < 0x80 ? first : g_utf8_get_char_validated(&text[i], static_cast<gssize>(text.size() - i));
        const bool valid = code <= 0x10ffff;
        const std::size_t size = valid ? g_utf8_skip[first] : 1;
        if (!valid || (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef)) {
            clean += "\uFFFD";
        } else if (code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029) {
            clean += ' ';
        } else {
            clean += text.substr(i, size);
        }
        i += size;
    }
    return clean;
}

}  // namespace sponno
