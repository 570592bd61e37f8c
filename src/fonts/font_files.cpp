#include "fonts/font_files.h"

#include <fontconfig/fontconfig.h>
#include <unistd.h>

#include <memory>
#include <mutex>

namespace sponno {
namespace {

/// Reading the system's configuration would add a third to a short run. So the two fonts that most figures need are
/// tried first where Fontconfig had them when the program was built.
std::string file_when_built([[maybe_unused]] const FontName& name) {
#if defined(SPONNO_FONT_REGULAR) && defined(SPONNO_FONT_BOLD)
    const char* file = name.bold ? SPONNO_FONT_BOLD : SPONNO_FONT_REGULAR;
    if (name.family == "Liberation Sans" && !name.italic && access(file, R_OK) == 0) return file;
#endif
    return {};
}

bool has_style(const FcPattern* font, const FontName& name) {
    const auto number = [&](const char* property, int usual) {
        FcPatternGetInteger(font, property, 0, &usual);
        return usual;
    };
    const int weight = number(FC_WEIGHT, FC_WEIGHT_REGULAR);
    return (name.bold ? weight == FC_WEIGHT_BOLD : weight >= FC_WEIGHT_BOOK && weight <= FC_WEIGHT_REGULAR) &&
           (number(FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN) == name.italic &&
           number(FC_WIDTH, FC_WIDTH_NORMAL) == FC_WIDTH_NORMAL;
}

}  // namespace

std::string font_file(const FontName& name) {
    if (std::string file = file_when_built(name); !file.empty()) return file;

    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    static FcConfig* const system = FcInitLoadConfigAndFonts();
    if (system == nullptr) return {};
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> family(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(family.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(std::string(name.family).c_str()));
    const std::unique_ptr<FcObjectSet, decltype(&FcObjectSetDestroy)> wanted(
        FcObjectSetBuild(FC_FILE, FC_WEIGHT, FC_SLANT, FC_WIDTH, nullptr), FcObjectSetDestroy);
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts(FcFontList(system, family.get(), wanted.get()),
                                                                        FcFontSetDestroy);
    std::string first;
    for (int i = 0; fonts && i < fonts->nfont; ++i) {
        FcChar8* found = nullptr;
        if (!has_style(fonts->fonts[i], name) ||
            FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &found) != FcResultMatch)
            continue;
        const std::string_view file = reinterpret_cast<const char*>(found);
        if (first.empty() || file < first) first = file;
    }
    return first;
}

}  // namespace sponno
