#pragma once

#include "figure/panels.h"

// For this folder only: setting what stands below the picture of the table.
namespace sponno {

/// The label, caption, verdicts and reasons, or as much of that as is wanted.
Drawing set_legend(const Scene& scene, const Panel& panel, double width, const PanelOptions& options);

/// A scale bar on the left, and the edition and the scale on the right. `scale` is 1 at true size.
Drawing set_scale_bar(const Scene& scene, const Edition& edition, double width, double scale);

Drawing set_failure_notice(const Scene& scene, double width);

}  // namespace sponno
