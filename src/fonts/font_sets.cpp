#include "fonts/font_sets.h"

#include <fontconfig/fontconfig.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>

#include <array>
#include <memory>
#include <mutex>
#include <string_view>

#include "drawing/drawing_error.h"
#include "fonts/font_files.h"

namespace sponno {
namespace {

struct ListedFont {
    FontSet set;
    FontName name;
};

/// In order of preference. Nothing else on the machine is ever used, so that it cannot change a figure.
constexpr ListedFont listed_fonts[] = {
    {FontSet::plain, {"Liberation Sans"}},
    {FontSet::plain, {"Liberation Sans", true}},
    {FontSet::styled, {"Liberation Sans", false, true}},
    {FontSet::styled, {"Liberation Sans", true, true}},
    {FontSet::styled, {"Liberation Mono"}},
    {FontSet::styled, {"Liberation Mono", true}},
    {FontSet::alphabets, {"DejaVu Sans"}},
    {FontSet::alphabets, {"DejaVu Sans", true}},
    {FontSet::everything, {"Noto Sans"}},
    {FontSet::everything, {"Noto Sans Arabic"}},
    {FontSet::everything, {"Noto Sans Bengali"}},
    {FontSet::everything, {"Noto Sans Devanagari"}},
    {FontSet::everything, {"Noto Sans Ethiopic"}},
    {FontSet::everything, {"Noto Sans Tamil"}},
    {FontSet::everything, {"Noto Sans Thai"}},
    {FontSet::everything, {"WenQuanYi Micro Hei"}},
    {FontSet::everything, {"Droid Sans Fallback"}},
    {FontSet::everything, {"Noto Sans CJK JP"}},
    {FontSet::everything, {"Symbola"}},
};

constexpr std::size_t set_count = 4;

bool add_font(FcConfig* config, const FontName& name) {
    const std::string file = font_file(name);
    return !file.empty() && FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(file.c_str()));
}

/// Shared by all threads, and kept until the program ends.
FcConfig* config_for(FontSet set) {
    static std::mutex mutex;
    static std::array<FcConfig*, set_count> configs{};
    static bool has_current = false;
    const std::lock_guard lock(mutex);
    FcConfig*& config = configs[static_cast<std::size_t>(set)];
    if (config) return config;

    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> made(FcConfigCreate(), FcConfigDestroy);
    for (const ListedFont& each : listed_fonts) {
        if (each.set <= set && !add_font(made.get(), each.name) && each.set == FontSet::plain) {
            throw DrawingError("the font Liberation Sans is not installed: install the package fonts-liberation");
        }
    }
    // Pango reads the whole system's fonts unless some configuration is current before its first font map is made.
    if (!has_current) has_current = FcConfigSetCurrent(made.get());
    return config = made.release();
}

struct Unref {
    void operator()(PangoContext* context) const { g_object_unref(context); }
};
using Context = std::unique_ptr<PangoContext, Unref>;

Context new_context(FontSet set) {
    FcConfig* config = config_for(set);
    // GObject registers its types on first use, which two threads must not do at once.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    PangoFontMap* map = pango_ft2_font_map_new();
    if (config != FcConfigGetCurrent()) pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    Context context(pango_font_map_create_context(map));
    g_object_unref(map);
    // Pango takes an unknown language to cover every script, and so never asks the locale for one.
    pango_context_set_language(context.get(), pango_language_from_string("und"));
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    return context;
}

std::string families(FontSet set, const Font& font) {
    std::string list = font.mono ? "Liberation Mono,Liberation Sans" : "Liberation Sans";
    for (const ListedFont& each : listed_fonts) {
        if (each.set > FontSet::styled && each.set <= set) (list += ',') += each.name.family;
    }
    return list;
}

}  // namespace

PangoContext* context_for(FontSet set, const Font& font) {
    thread_local std::array<Context, set_count> contexts;
    Context& context = contexts[static_cast<std::size_t>(set)];
    if (!context) context = new_context(set);

    PangoFontDescription* description = pango_font_description_new();
    pango_font_description_set_family(description, families(set, font).c_str());
    pango_font_description_set_weight(description, font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description, font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(description, shaping_em);
    pango_context_set_font_description(context.get(), description);
    pango_font_description_free(description);
    return context.get();
}

std::string missing_character_advice(gunichar character) {
    const auto install = [](const std::string& package) { return "install the package " + package; };
    switch (g_unichar_get_script(character)) {
        case G_UNICODE_SCRIPT_HAN:
        case G_UNICODE_SCRIPT_HIRAGANA:
        case G_UNICODE_SCRIPT_KATAKANA:
        case G_UNICODE_SCRIPT_BOPOMOFO:
        case G_UNICODE_SCRIPT_HANGUL: return install("fonts-wqy-microhei or fonts-noto-cjk");
        case G_UNICODE_SCRIPT_ARMENIAN:
        case G_UNICODE_SCRIPT_GEORGIAN:
        case G_UNICODE_SCRIPT_HEBREW: return install("fonts-dejavu-core");
        case G_UNICODE_SCRIPT_ARABIC:
        case G_UNICODE_SCRIPT_CYRILLIC:
        case G_UNICODE_SCRIPT_GREEK:
        case G_UNICODE_SCRIPT_LATIN: return install("fonts-dejavu-core or fonts-noto-core");
        case G_UNICODE_SCRIPT_BENGALI:
        case G_UNICODE_SCRIPT_DEVANAGARI:
        case G_UNICODE_SCRIPT_ETHIOPIC:
        case G_UNICODE_SCRIPT_TAMIL:
        case G_UNICODE_SCRIPT_THAI: return install("fonts-noto-core");
        default: return "the package fonts-symbola or fonts-noto-cjk may have it; if not, write it another way";
    }
}

}  // namespace sponno
