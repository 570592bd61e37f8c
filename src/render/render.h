#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drawing/drawing.h"
#include "drawing/drawing_error.h"
#include "drawing/svg.h"
#include "render/pdf_document.h"

// Each of these gives the same bytes for the same drawing, on any thread, and may throw `DrawingError`.
namespace sponno {

inline constexpr double default_dpi = 200;

/// Cairo draws the shapes. The lettering is ours, since Cairo would repeat each outline for every size and angle.
std::string render_svg(const Drawing& drawing, const SvgOptions& options = {});
inline std::string render_svg(const Drawing& drawing, std::string_view id_prefix) {
    return render_svg(drawing, {.id_prefix = std::string(id_prefix)});
}

/// Refuses a picture too large to hold in memory, and says what resolution would do.
std::string render_png(const Drawing& drawing, double dpi = default_dpi);

std::string render_pdf(const PdfDocument& document);
std::string render_pdf(const Drawing& drawing);

}  // namespace sponno
