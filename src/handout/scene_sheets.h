#pragma once

#include "figure/panels.h"
#include "handout/paper.h"
#include "render/pdf_document.h"

// These call no library, so that the table in a browser prints the same sheets.
namespace sponno {

/// One scene on one sheet. If its panels do not all fit at true size, it keeps those that show a move; if they still
/// do not, it reduces them and says so. What will not fit at 1:6 runs on to more sheets.
PdfDocument scene_sheets(const Scene& scene, const Outcome& outcome, Paper paper);

/// Every panel, at true size or else `fitted`, on as many sheets as they need. A scene that fails its check is marked.
PdfDocument figure_sheets(const Scene& scene, const Outcome& outcome, const Panels& panels, Paper paper, bool fitted);

}  // namespace sponno
