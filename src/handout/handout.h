#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "drawing/drawing_error.h"
#include "handout/paper.h"
#include "model/edition.h"
#include "model/outcome.h"
#include "model/scene.h"
#include "page/front_matter.h"
#include "render/photo.h"

// Each of these gives a PDF, and may throw `DrawingError`.
namespace sponno {

struct Document;
class Panels;

struct HandoutOptions {
    const Wording& words;
    Paper paper = Paper::a4;
    HandoutSize size = HandoutSize::true_size;
    Photos photos;  ///< A picture that is not here is printed as its description.
    /// The title of each other page that the page links to, by its address from the top of the site.
    std::map<std::string, std::string> titles;
};

struct Handout {
    std::string pdf;
    std::size_t sheets = 0;
    bool true_size = true;  ///< Whether every figure is.
    /// What to tell the author, by each character that no font has. It is printed as "?".
    std::map<std::string, std::string> missing;
};

/// A page with its figures. Each sheet names the editions of the page's scenes, and one that fails its check is marked.
Handout page_handout(const Document& document, const HandoutOptions& options);

/// The bytes of `scene_sheets`.
std::string scene_handout(const Scene& scene, const Outcome& outcome, Paper paper);

/// Every panel of a scene, on as many sheets as they need.
std::string figure_handout(const Scene& scene, const Outcome& outcome, const Panels& panels, Paper paper,
                           HandoutSize size);

/// The measures, rules and rulings of an edition, on one sheet if 7 pt type allows it.
std::string summary_handout(const Edition& edition, Paper paper);

struct BookletPart {
    std::string title;
    std::string_view pdf;  ///< Made by one of the functions above, in this run or an earlier one.
};

/// Contents, then the parts with running page numbers and bookmarks, and with their links to each other turned into
/// jumps. Nothing in them is drawn again, so this is cheap.
Handout booklet(const std::string& title, std::span<const BookletPart> parts, Paper paper, const Wording& words);

}  // namespace sponno
