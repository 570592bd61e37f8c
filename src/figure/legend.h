#pragma once

#include <string>
#include <vector>

#include "figure/moment.h"

// For this folder only: what stands below the picture of the table.
namespace sponno {

/// For a panel that its author gave no caption: the steps taken, which a winding arrow cannot spell out.
std::string plain_caption(const Scene& scene, const Outcome& outcome, const Panel& panel);

/// The grounds of the verdicts on a panel's moves, a paragraph each.
std::vector<std::string> reasons_for(const Scene& scene, const Outcome& outcome, std::span<const std::size_t> moves);

/// The label, caption, verdicts and reasons, or the verdicts alone.
Drawing set_legend(const Scene& scene, const Outcome& outcome, const Panel& panel, double width,
                   const PanelOptions& options);

/// A scale bar on the left, and the edition and the scale on the right. `scale` is 1 at true size.
Drawing set_scale_bar(const Scene& scene, const Edition& edition, double width, double scale);

Drawing set_failure_notice(double width);

/// The position and the verdicts, for a reader who cannot see them.
std::string describe(const Moment& moment);

}  // namespace sponno
