#include "drawing/shaping.h"

#include <fmt/format.h>
#include <pango/pangofc-font.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "drawing/drawing_error.h"
#include "fonts/font_sets.h"
#include "fonts/latin.h"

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
    if (std::optional<ShapedText> latin = shape_latin(text, font)) return std::move(*latin);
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

}  // namespace sponno
