#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "handout/handout.h"
#include "project/disk.h"
#include "report/checked_scene.h"

namespace sponno {

struct BuildOptions {
    FilePath source = "scenes";
    FilePath output = "output";
    std::optional<FilePath> templates;  ///< A folder whose files replace the built-in ones of the same names.
    Paper paper = Paper::a4;
    HandoutSize size = HandoutSize::true_size;  ///< Of each page's first handout, unless its front matter says.
    std::optional<FilePath> table;              ///< The table for a browser, to go in the site.
    bool check = false;                         ///< Writes nothing, and reports whatever a build would change.
    bool force = false;                         ///< Draws scenes that fail their check, marked.
    bool redraw = false;                        ///< Makes everything again, changed or not.
    unsigned jobs = 1;
    /// Called from any thread, with how many jobs are done and how many there are.
    std::function<void(std::size_t, std::size_t)> progress;
};

struct BuildResult {
    Status status = Status::ok;
    std::vector<Diagnostic> diagnostics;  ///< In an order that does not depend on the threads.
    std::size_t pages = 0;
    std::size_t scenes = 0;
    std::size_t drawn = 0;  ///< Scenes and pages that were made again.
    std::size_t written = 0;
    std::size_t removed = 0;
};

/// Turns a folder of pages and scenes into a site with its handouts, making only what has changed since the last build
/// into that output. The two disks may be the same one. Every failure is in the result.
BuildResult build_site(const Disk& sources, Disk& outputs, const BuildOptions& options);

}  // namespace sponno
