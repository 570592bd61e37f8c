#pragma once

#include <optional>
#include <span>
#include <vector>

#include "figure/panels.h"
#include "figure/phrases.h"
#include "handout/sheets.h"

// For this folder only.
namespace sponno {

/// Sets the panels of one scene on paper: at true size if a sheet either way up will hold one, and otherwise reduced.
class Plates {
public:
    Plates(const Scene& scene, const Outcome& outcome, Paper paper, bool failed);

    [[nodiscard]] const std::vector<Panel>& panels() const { return true_size_.all(); }

    /// Rows of panels under a caption, to run over as many sheets as they need.
    Slabs flowing(std::span<const std::size_t> chosen, const Phrases& caption);
    /// The same at 1 to `reduction`, if all will go on one sheet.
    std::optional<Slabs> on_one_sheet(std::span<const std::size_t> chosen, const Phrases& caption, int reduction);

private:
    const Panels& panels_for(int reduction);
    /// Nothing if a row is too large for the sheet. With `spill`, a row's words may run on to the next.
    std::optional<Slabs> rows(std::span<const std::size_t> chosen, const Phrases& caption, int reduction,
                              bool landscape, bool spill);

    const Scene& scene_;
    const Outcome& outcome_;
    Paper paper_;
    bool failed_;
    Panels true_size_;
    std::optional<Panels> enlarged_;
    int enlargement_ = 1;
};

}  // namespace sponno
