#pragma once

#include "project/output_folder.h"
#include "project/source_folder.h"

namespace sponno {

/// Its SVG, PDF and PNG, and a copy of its YAML.
Target scene_target(const SourceFolder& source, const SceneSource& scene);
Target html_target(const PageOutline& page);
/// A file that is made from the site as a whole.
Target site_target(const std::string& file);

/// The home page has a handout only if it has a figure, unless its front matter says otherwise.
bool has_handout(const PageOutline& page);

struct HandoutPlan {
    Target target;
    HandoutSize size = HandoutSize::true_size;
};

/// First the one of the size that the page or else the build asks for; then, if it has figures, one of the other.
std::vector<HandoutPlan> handouts_of(const PageOutline& page, HandoutSize size);

/// Empty if a file of the source folder can be read.
std::string why_unreadable(const SourceFolder& source, const std::string& file);

/// A file of the source folder that goes into the site as it is.
struct Copy {
    std::string file;
    Target target;
};

/// Every file that a build makes.
struct BuildPlan {
    std::vector<Target> targets;
    std::vector<Copy> copies;           ///< Editions, and the pictures and other files that pages link to.
    std::vector<Findings> page_faults;  ///< For each of the source's pages, with its broken links.
};

BuildPlan plan_build(const SourceFolder& source, const Templates& templates, const BuildOptions& options);

}  // namespace sponno
