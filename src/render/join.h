#pragma once

#include <span>
#include <string>
#include <string_view>

#include "drawing/drawing.h"

namespace sponno {

/// Of a PDF that `render_pdf` made.
std::size_t pdf_page_count(std::string_view pdf);

struct PdfPart {
    std::string bookmark;  ///< It takes the place of the part's own top bookmark.
    std::string_view pdf;  ///< Made by `render_pdf`.
};

/// How each page of a joined PDF is numbered, from 1.
struct PageNumbering {
    std::string word;  ///< Goes before the number.
    Font font;
    double right_margin = 0;
    double baseline = 0;  ///< mm from the top.
};

/// The name by which a link in a part leads to a page of the joined PDF, counted from 1.
inline std::string page_anchor(std::size_t number) { return '#' + std::to_string(number); }

/// The parts one after another, copied and not drawn again, for the top of the site.
std::string join_pdfs(const std::string& title, std::span<const PdfPart> parts, const PageNumbering& numbering,
                      const std::string& language = {});

}  // namespace sponno
