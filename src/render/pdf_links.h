#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drawing/drawing.h"

// For this folder only.
namespace sponno {

/// The links of a PDF, and the anchors that they may lead to. The file keeps a record of both, so that when it is bound
/// with others a link that led out of it can become a jump.
class PdfLinks {
public:
    /// `page_height` is in points.
    void add(std::size_t page, double page_height, const Region& region);
    /// Takes over another file's `record`. Its pages start at `first_page`, and end before `page_count`.
    void add_record(std::string_view record, std::size_t first_page, std::size_t page_count);

    [[nodiscard]] bool empty() const { return places_.empty(); }
    /// A PDF array.
    [[nodiscard]] std::string record() const;
    /// For each page, given the numbers of their objects: the dictionaries of its links.
    [[nodiscard]] std::vector<std::string> annotations(std::span<const std::size_t> pages,
                                                       const std::string& root) const;

private:
    struct Place {
        std::string name;  ///< With no character that needs escaping in a PDF string.
        std::size_t is_link = 0;
        std::size_t page = 0;
        std::size_t left = 0, bottom = 0, right = 0, top = 0;  ///< Points from the foot and the left.
    };

    std::vector<Place> places_;
};

}  // namespace sponno
