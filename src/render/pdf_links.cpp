#include "render/pdf_links.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "drawing/drawing_error.h"
#include "render/pdf_reader.h"

namespace sponno {

void PdfLinks::add(std::size_t page, double page_height, const Region& region) {
    if (region.kind == Region::Kind::photo) return;
    const auto points = [](double value) { return static_cast<std::size_t>(std::max(std::round(value), 0.0)); };
    // Brackets and backslashes are among what this escapes.
    const std::unique_ptr<char, decltype(&g_free)> name(
        g_uri_escape_string(region.name.c_str(), ":/?#@!$&'*+,;=%", FALSE), g_free);
    places_.push_back({name.get(), region.kind == Region::Kind::link, page, points(region.at.x / mm_per_point),
                       points(page_height - (region.at.y + region.height) / mm_per_point),
                       points((region.at.x + region.width) / mm_per_point),
                       points(page_height - region.at.y / mm_per_point)});
}

std::string PdfLinks::record() const {
    std::string record = "[\n";
    for (const Place& each : places_) {
        record += fmt::format("({}) {} {} {} {} {} {}\n", each.name, each.is_link, each.page, each.left, each.bottom,
                              each.right, each.top);
    }
    return record + ']';
}

void PdfLinks::add_record(std::string_view record, std::size_t first_page, std::size_t page_count) {
    while (record.find(')') != std::string_view::npos) {
        Place place{std::string(PdfReader::bracketed(record, "", '(', ')'))};
        record.remove_prefix(record.find(')') + 1);
        for (std::size_t* number :
             {&place.is_link, &place.page, &place.left, &place.bottom, &place.right, &place.top}) {
            *number = PdfReader::take_number(record);
        }
        if (place.page >= page_count - first_page) throw DrawingError("a PDF is damaged, or was not made by sponno");
        place.page += first_page;
        places_.push_back(std::move(place));
    }
}

std::vector<std::string> PdfLinks::annotations(std::span<const std::size_t> pages, const std::string& root) const {
    std::map<std::string_view, const Place*> anchors;
    for (const Place& each : places_) {
        if (each.is_link == 0) anchors.emplace(each.name, &each);
    }
    std::vector<std::string> annotations(pages.size());
    for (const Place& link : places_) {
        if (link.is_link == 0) continue;
        const std::string_view name = link.name;
        auto anchor = anchors.find(name);
        if (anchor == anchors.end()) anchor = anchors.find(name.substr(0, name.find('#')));
        // A path within the site has its colons escaped.
        const bool has_scheme = name.find(':') != std::string_view::npos;
        const std::string action =
            anchor != anchors.end()
                ? fmt::format("/Dest [{} 0 R /FitH {}]", pages[anchor->second->page], anchor->second->top)
                : fmt::format("/A << /S /URI /URI ({}{}) >>", has_scheme ? "" : root, name);
        annotations[link.page] +=
            fmt::format("<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [{} {} {} {}] {} >>\n", link.left,
                        link.bottom, link.right, link.top, action);
    }
    return annotations;
}

}  // namespace sponno
