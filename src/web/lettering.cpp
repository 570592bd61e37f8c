// What fonts/ does with Pango, done by the browser, which is also what will draw the letters.

#include "drawing/segments.h"
#include "drawing/shaping.h"
#include "web/worker.h"

namespace sponno {
namespace {

std::vector<std::string> segments(const std::string& text, bool words) {
    const std::string ended = web::held_by_worker(segment_in_worker(text.data(), text.size(), words));
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < ended.size(); start += parts.back().size() + 1) {
        parts.emplace_back(ended.c_str() + start);
    }
    return parts;
}

}  // namespace

/// A browser tells the width, but not the glyphs.
std::shared_ptr<const ShapedText> shape(std::string_view text, const Font& font) {
    const std::string clean = printable(text);
    auto shaped = std::make_shared<ShapedText>();
    shaped->width = width_in_worker(clean.data(), clean.size(), font.bold, font.italic, font.mono);
    return shaped;
}

std::vector<std::string> letters_of(const std::string& text) { return segments(text, false); }
std::vector<std::string> unbreakable_parts(const std::string& text) { return segments(text, true); }

}  // namespace sponno
