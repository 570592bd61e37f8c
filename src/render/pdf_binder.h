#pragma once

#include <string>
#include <vector>

#include "render/pdf_links.h"
#include "render/pdf_reader.h"
#include "render/render.h"

// For this folder only.
namespace sponno {

/// Makes a PDF from the pages of others without drawing them again, and writes all that Cairo cannot or should not:
/// the request not to scale, bookmarks, links, and a title with no date or version beside it.
class PdfBinder {
public:
    /// A file to take pages from. What its pages share, such as a font, is copied once.
    struct Source {
        explicit Source(std::string_view bytes) : file(bytes), copies(file.object_count()) {}

        PdfReader file;
        std::vector<std::size_t> copies;  ///< The new number of each object, or 0.
    };

    struct Stamp {
        std::size_t form = 0;
        Point at;  ///< Its bottom left corner, in mm leftwards and downwards from the top right of the page.
    };

    PdfBinder();

    /// Makes room for about so many bytes.
    void expect(std::size_t size) { out_.reserve(size); }

    void add_page(Source& source, std::size_t page);
    /// Adds a page with stamps printed over it.
    void add_page(Source& source, std::size_t page, const std::vector<Stamp>& stamps);
    /// Makes a page into something that others can show, and returns its number.
    std::size_t page_as_form(Source& source, std::size_t page);
    void add_bookmark(const Bookmark& bookmark);
    /// Takes over the bookmarks of a file that we made, whose pages start at `first_page` here; all but those
    /// of the top level.
    void add_bookmarks(const Source& source, std::size_t first_page);
    /// A link or an anchor, on a page that has been added.
    void add_region(std::size_t page, const Region& region);
    /// Takes over the links and anchors of a file that we made, whose pages start at `first_page` here.
    void add_regions(const Source& source, std::size_t first_page);

    /// The last two are as in `PdfDocument`.
    std::string finish(const std::string& title, const std::string& language, const std::string& root);

private:
    struct Entry {
        std::string title;  ///< UTF-16 in hexadecimal.
        int level = 0;
        std::size_t page = 0;
        std::string top;  ///< Points from the foot of the page.
    };
    struct Sheet {
        std::size_t object = 0;
        double height = 0;
        std::string keys;  ///< It is written last, when it is known where its links lead.
    };

    std::size_t reserve();
    std::size_t write(std::size_t number, std::string_view value, std::string_view stream = {});
    std::size_t copy(Source& source, std::size_t number, int depth = 0);
    std::string with_copied_references(Source& source, std::string_view value, int depth);
    void write_page(std::string_view box, std::size_t contents, const std::string& resources);
    std::size_t write_bookmarks();
    std::string write_pages(const std::string& root);

    std::string out_;
    std::vector<std::size_t> offsets_{0};
    std::size_t page_tree_;

    std::vector<Sheet> pages_;
    std::vector<Entry> bookmarks_;
    PdfLinks links_;
};

}  // namespace sponno
