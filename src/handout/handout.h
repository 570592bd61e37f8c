#pragma once

#include <span>
#include <string>
#include <string_view>

#include "drawing/drawing_error.h"
#include "model/edition.h"
#include "model/outcome.h"
#include "model/scene.h"

// Each of these gives the bytes of a PDF, and may throw `DrawingError`.
namespace sponno {

struct Document;

enum class Paper { a4, letter };

/// A page with its figures at true size. Each sheet names the editions of the page's scenes. With `mark_failures`, a
/// scene that fails its check is marked as such.
std::string page_handout(const Document& document, Paper paper, bool mark_failures = true);

/// One scene on one sheet. If its panels do not all fit at true size, it keeps those that show a move; if they still
/// do not, it reduces them and says so. What will not fit at 1:6 runs on to more sheets.
std::string scene_handout(const Scene& scene, const Outcome& outcome, Paper paper);

/// The measures, rules and rulings of an edition on one sheet; more only if a club's own wording needs it.
std::string summary_handout(const Edition& edition, Paper paper);

struct BookletPart {
    std::string title;
    std::string_view pdf;  ///< Made by one of the functions above, in this run or an earlier one.
};

/// Contents, then the parts with running page numbers and bookmarks. Nothing in them is drawn again, so this is cheap.
std::string booklet(const std::string& title, std::span<const BookletPart> parts, Paper paper);

}  // namespace sponno
