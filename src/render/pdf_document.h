#pragma once

#include <map>
#include <string>
#include <vector>

#include "drawing/drawing.h"
#include "render/photo.h"

namespace sponno {

struct Bookmark {
    std::string title;
    int level = 0;         ///< It goes under the last one before it with a lower level.
    std::size_t page = 0;  ///< Counted from 0.
    double y = 0;          ///< mm from the top.
};

/// The links and anchors among its pages' regions are named by an address with a scheme, or from the top of the site.
/// A link leads to the anchor of its name if there is one, and otherwise out of the file.
struct PdfDocument {
    std::string title;
    std::vector<Drawing> pages;  ///< At least one; each has its own size.
    std::vector<Bookmark> bookmarks;
    std::string language;
    std::string root;                ///< The way from the file to the top of the site, such as "../".
    const Photos* photos = nullptr;  ///< Each that a region names.
};

}  // namespace sponno
