#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "handout/paper.h"
#include "model/scene.h"
#include "render/pdf_document.h"

// For this folder only.
namespace sponno {

/// One way up of one size of paper, in mm.
struct SheetShape {
    static constexpr double side = 12;
    static constexpr double head = 16;
    static constexpr double foot = 22;
    static constexpr double header_baseline = 11.5;

    SheetShape(Paper paper, bool landscape);

    double width;
    double height;

    [[nodiscard]] double room_across() const { return width - 2 * side; }
    [[nodiscard]] double room_down() const { return height - head - foot; }
};

/// Something that stays on one sheet: a line of prose, a row of a table, a row of panels.
struct Slab {
    Drawing drawing;
    double space_before = 0;
    bool keep_with_next = false;
    bool landscape = false;
    bool full_width = false;  ///< Part of a figure, which is never indented.
    bool reduced = false;     ///< Part of a figure that is not at true size.
    std::optional<Bookmark> bookmark;
    Drawing reminder;  ///< Goes above it if it starts a sheet: a table's heading, or a figure's caption.
    // On the first slab of a crowded figure:
    std::vector<Slab> larger;  ///< The whole figure a size larger, to be used if there is room to spare.
    std::size_t count = 0;     ///< How many slabs that would replace.
};
using Slabs = std::vector<Slab>;

/// What some slabs would take.
struct SheetTally {
    std::size_t sheets = 0;
    std::size_t run_ons = 0;  ///< Sheets that start in the middle of a figure or a table.
};
SheetTally tally_sheets(const Slabs& slabs, Paper paper);

/// Fills sheets in order, and gives each its header, check ruler and number. `edition` may be empty.
PdfDocument paginate(Slabs slabs, Paper paper, const Wording& words, const std::string& title,
                     const std::string& edition);

/// Of the editions that some scenes use, in the order met.
std::string edition_titles(std::span<const Scene* const> scenes);

}  // namespace sponno
