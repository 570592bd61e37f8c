#include "render/pdf_binder.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "drawing/shaping.h"

namespace sponno {
namespace {

std::string utf16_hex(const std::string& text) {
    std::string hex = "FEFF";
    gunichar2* units = g_utf8_to_utf16(printable(text).c_str(), -1, nullptr, nullptr, nullptr);
    for (const gunichar2* unit = units; unit && *unit; ++unit) hex += fmt::format("{:04X}", *unit);
    g_free(units);
    return hex;
}

std::string_view page_dictionary(const PdfBinder::Source& source, std::size_t page) {
    return source.file.object(source.file.pages().at(page)).value;
}

std::string_view media_box(std::string_view page) { return PdfReader::bracketed(page, "/MediaBox", '[', ']'); }

/// The last two of the box's four numbers, in points.
Point size_of(std::string_view box) {
    std::string numbers(box);
    char* next = numbers.data();
    Point corner;
    for (int i = 0; i < 2; ++i) corner = {g_ascii_strtod(next, &next), g_ascii_strtod(next, &next)};
    return corner;
}

}  // namespace

// /PrintScaling came with version 1.6. The second line tells file transfer programs that this is not text.
PdfBinder::PdfBinder() : out_("%PDF-1.6\n%\xb5\xed\xae\xfb\n"), page_tree_(reserve()) {}

std::size_t PdfBinder::reserve() {
    offsets_.push_back(0);
    return offsets_.size() - 1;
}

std::size_t PdfBinder::write(std::size_t number, std::string_view value, std::string_view stream) {
    offsets_[number] = out_.size();
    ((((out_ += std::to_string(number)) += " 0 obj\n") += value) += stream) += "\nendobj\n";
    return number;
}

std::size_t PdfBinder::copy(Source& source, std::size_t number, int depth) {
    // A font's file is five references from its page.
    if (depth > 32) throw DrawingError("a PDF was not made by sponno");
    const PdfReader::Object& object = source.file.object(number);
    if (source.copies[number] == 0) {
        source.copies[number] = reserve();
        write(source.copies[number], with_copied_references(source, object.value, depth), object.stream);
    }
    return source.copies[number];
}

/// The only strings that pages lead to are the names of our own fonts, so " 0 R" always ends a reference.
std::string PdfBinder::with_copied_references(Source& source, std::string_view value, int depth) {
    std::string copied;
    for (std::size_t end = value.find(" 0 R"); end != std::string_view::npos; end = value.find(" 0 R")) {
        const std::size_t start = value.substr(0, end).find_last_not_of("0123456789") + 1;
        std::string_view number = value.substr(start);
        copied += value.substr(0, start);
        (copied += std::to_string(copy(source, PdfReader::take_number(number), depth + 1))) += " 0 R";
        value.remove_prefix(end + 4);
    }
    return copied += value;
}

void PdfBinder::write_page(std::string_view box, std::size_t contents, const std::string& resources) {
    pages_.push_back({reserve(), size_of(box).y,
                      fmt::format("/Type /Page /Parent {} 0 R /MediaBox [{}] /Contents {} 0 R /Resources {}",
                                  page_tree_, box, contents, resources)});
}

void PdfBinder::add_region(std::size_t page, const Region& region) { links_.add(page, pages_.at(page).height, region); }

void PdfBinder::add_regions(const Source& source, std::size_t first_page) {
    if (const std::optional<std::size_t> record = PdfReader::reference(source.file.catalog(), "/SponnoLinks ")) {
        links_.add_record(source.file.object(*record).value, first_page, pages_.size());
    }
}

/// Returns the references to them.
std::string PdfBinder::write_pages(const std::string& root) {
    std::vector<std::size_t> objects;
    objects.reserve(pages_.size());
    for (const Sheet& page : pages_) objects.push_back(page.object);
    const std::vector<std::string> links = links_.annotations(objects, root);
    std::string kids;
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        write(objects[i], "<< " + pages_[i].keys + (links[i].empty() ? "" : " /Annots [\n" + links[i] + ']') + " >>");
        kids += fmt::format("{} 0 R\n", objects[i]);
    }
    return kids;
}

void PdfBinder::add_page(Source& source, std::size_t page) {
    const std::string_view dictionary = page_dictionary(source, page);
    const std::size_t contents = copy(source, PdfReader::required_reference(dictionary, "/Contents "));
    const std::size_t resources = copy(source, PdfReader::required_reference(dictionary, "/Resources "));
    write_page(media_box(dictionary), contents, fmt::format("{} 0 R", resources));
}

/// A form keeps its own names for fonts and its own graphics state, so two can share a page.
std::size_t PdfBinder::page_as_form(Source& source, std::size_t page) {
    const std::string_view dictionary = page_dictionary(source, page);
    const PdfReader::Object& contents = source.file.object(PdfReader::required_reference(dictionary, "/Contents "));
    const std::size_t resources = copy(source, PdfReader::required_reference(dictionary, "/Resources "));
    const std::string own = with_copied_references(source, contents.value.substr(contents.value.find('<') + 2), 0);
    const std::string form = fmt::format("<< /Type /XObject /Subtype /Form /BBox [{}] /Resources {} 0 R{}",
                                         media_box(dictionary), resources, own);
    return write(reserve(), form, contents.stream);
}

void PdfBinder::add_page(Source& source, std::size_t page, const std::vector<Stamp>& stamps) {
    const std::string_view box = media_box(page_dictionary(source, page));
    const Point size = size_of(box);
    std::string contents = "/Page Do";
    std::string forms = fmt::format("/Page {} 0 R", page_as_form(source, page));
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        const Point at = size - stamps[i].at * (1 / mm_per_point);
        contents += fmt::format("\nq 1 0 0 1 {:.2f} {:.2f} cm /S{} Do Q", at.x, at.y, i);
        forms += fmt::format(" /S{} {} 0 R", i, stamps[i].form);
    }
    const std::size_t stream =
        write(reserve(), fmt::format("<< /Length {} >>\n", contents.size()), "stream\n" + contents + "\nendstream");
    write_page(box, stream, "<< /XObject << " + forms + " >> >>");
}

void PdfBinder::add_bookmark(const Bookmark& bookmark) {
    const double top = pages_.at(bookmark.page).height - bookmark.y / mm_per_point;
    bookmarks_.push_back({utf16_hex(bookmark.title), bookmark.level, bookmark.page, fmt::format("{:.0f}", top)});
}

void PdfBinder::add_bookmarks(const Source& source, std::size_t first_page) {
    const PdfReader& file = source.file;
    const std::optional<std::size_t> root = PdfReader::reference(file.catalog(), "/Outlines ");
    if (!root) return;
    // We write them last but for the catalog, in order, each after its parent.
    std::vector<int> levels{-1};
    for (std::size_t number = *root + 1; number < file.object_count(); ++number) {
        const std::string_view item = file.object(number).value;
        if (item.find("/Dest ") == std::string_view::npos) break;
        const std::string_view place = PdfReader::bracketed(item, "/Dest", '[', ']');
        std::string_view target = place;
        // Pages are numbered in rising order.
        const auto page = std::lower_bound(file.pages().begin(), file.pages().end(), PdfReader::take_number(target));
        levels.push_back(levels.at(PdfReader::required_reference(item, "/Parent ") - *root) + 1);
        if (levels.back() == 0) continue;
        bookmarks_.push_back({std::string(PdfReader::bracketed(item, "/Title", '<', '>')), levels.back(),
                              first_page + static_cast<std::size_t>(page - file.pages().begin()),
                              std::string(place.substr(place.rfind(' ') + 1))});
    }
}

std::size_t PdfBinder::write_bookmarks() {
    struct Node {
        std::size_t parent = 0, previous = 0, next = 0, first = 0, last = 0, children = 0;
    };
    // Node 0 is the root, and node n is bookmark n - 1.
    std::vector<Node> nodes(bookmarks_.size() + 1);
    for (std::size_t n = 1; n < nodes.size(); ++n) {
        std::size_t above = n - 1;
        while (above > 0 && bookmarks_[above - 1].level >= bookmarks_[n - 1].level) above = nodes[above].parent;
        Node& parent = nodes[above];
        nodes[n] = {.parent = above, .previous = parent.last};
        (parent.last > 0 ? nodes[parent.last].next : parent.first) = n;
        parent.last = n;
        ++parent.children;
    }

    const std::size_t root = offsets_.size();
    const auto link = [&](std::string_view key, std::size_t n) {
        return n > 0 ? fmt::format(" {} {} 0 R", key, root + n) : std::string();
    };
    for (std::size_t n = 0; n < nodes.size(); ++n) {
        const Node& node = nodes[n];
        std::string item = "<< /Type /Outlines";
        if (n > 0) {
            const Entry& entry = bookmarks_[n - 1];
            item = fmt::format("<< /Title <{}> /Dest [{} 0 R /FitH {}] /Parent {} 0 R", entry.title,
                               pages_.at(entry.page).object, entry.top, root + node.parent);
        }
        item += link("/Prev", node.previous) + link("/Next", node.next) + link("/First", node.first) +
                link("/Last", node.last);
        // A negative count shows the bookmark closed.
        if (node.children > 0) item += fmt::format(" /Count {}{}", n > 0 ? "-" : "", node.children);
        write(reserve(), item + " >>");
    }
    return root;
}

std::string PdfBinder::finish(const std::string& title, const std::string& language, const std::string& root) {
    write(page_tree_, fmt::format("<< /Type /Pages /Count {} /Kids [\n{}] >>", pages_.size(), write_pages(root)));
    const std::size_t info = write(reserve(), fmt::format("<< /Title <{}> /Creator (sponno) >>", utf16_hex(title)));
    std::string extras = language.empty() ? "" : " /Lang (" + language + ')';
    if (!links_.empty()) extras += fmt::format(" /SponnoLinks {} 0 R", write(reserve(), links_.record()));
    if (!bookmarks_.empty()) extras += fmt::format(" /Outlines {} 0 R", write_bookmarks());
    const std::size_t catalog =
        write(reserve(), fmt::format("<< /Type /Catalog /Pages {} 0 R{} /ViewerPreferences << /PrintScaling /None "
                                     "/DisplayDocTitle true >> >>",
                                     page_tree_, extras));

    const std::size_t table = out_.size();
    out_ += fmt::format("xref\n0 {}\n0000000000 65535 f \n", offsets_.size());
    for (std::size_t number = 1; number < offsets_.size(); ++number)
        out_ += fmt::format("{:010} 00000 n \n", offsets_[number]);
    out_ += fmt::format("trailer\n<< /Size {} /Root {} 0 R /Info {} 0 R >>\nstartxref\n{}\n%%EOF\n", offsets_.size(),
                        catalog, info, table);
    return std::move(out_);
}

}  // namespace sponno
