#pragma once

#include <optional>
#include <span>
#include <vector>

#include "figure/panels.h"
#include "figure/phrases.h"
#include "handout/sheets.h"

// For this folder only.
namespace sponno {

/// Sets the panels of one scene on paper. `true_size` are the scene's, and must outlive this.
class Plates {
public:
    Plates(const Scene& scene, const Outcome& outcome, const Panels& true_size, Paper paper, bool failed)
        : scene_(scene), outcome_(outcome), paper_(paper), failed_(failed), true_size_(true_size) {}

    /// Rows of panels under a caption, to run over as many sheets as they need: at true size if a sheet either way up
    /// will hold one, and otherwise reduced.
    Slabs flowing(std::span<const std::size_t> chosen, const Phrases& caption);
    /// The same at 1 to `reduction`, if all will go on one sheet.
    std::optional<Slabs> on_one_sheet(std::span<const std::size_t> chosen, const Phrases& caption, int reduction);
    /// Panels side by side, reduced to save paper, with lettering of 7 pt or more. Nothing if 1:4 is not enough.
    std::optional<Slabs> fitted(std::span<const std::size_t> chosen, const Phrases& caption);

private:
    const Panels& enlarged(double enlargement);
    [[nodiscard]] Phrases continued_caption(Phrases caption) const;
    /// Gives a figure at `reduction` the sizes that it may grow to.
    void offer_larger(Slabs& figure, std::span<const std::size_t> chosen, const Phrases& caption, double reduction,
                      std::size_t columns);
    /// Whether each picture, with its lettering, is no larger than `room`.
    bool fits(std::span<const std::size_t> chosen, double reduction, Point room);
    Slabs side_by_side(std::span<const std::size_t> chosen, const Phrases& caption, double reduction,
                       std::size_t columns);
    /// Nothing if a row is too large for the sheet. With `spill`, a row's words may run on to the next.
    std::optional<Slabs> rows(std::span<const std::size_t> chosen, const Phrases& caption, int reduction,
                              bool landscape, bool spill);

    const Scene& scene_;
    const Outcome& outcome_;
    Paper paper_;
    bool failed_;
    const Panels& true_size_;
    std::optional<Panels> enlarged_;
    double enlargement_ = 1;
};

}  // namespace sponno
