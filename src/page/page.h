#pragma once

#include <functional>
#include <map>
#include <set>

#include "page/document.h"
#include "page/front_matter.h"

namespace sponno {

/// The paths of a source folder's scene files, from its top.
using SceneFiles = std::set<std::string, std::less<>>;

/// A fenced `scene` block.
struct InlineScene {
    std::string name;  ///< The page's, a dot, and its own.
    std::string yaml;
    int line_offset = 0;
};

struct FigureMention {
    std::string scene;
    std::string label;  ///< As written; empty for every panel.
    std::string id;
};

/// A link or a picture that must be found in the site.
struct SiteLink {
    std::string path;  ///< From the top of the site.
    std::string id;    ///< May be empty.
    std::string written;
    Span span;
    bool picture = false;
    bool in_html = false;  ///< Raw HTML is the author's own affair, so a fault in it is only a warning.
};

/// All that can be known of a page without solving a scene.
struct PageOutline {
    std::string name;
    SourceText source;
    FrontMatter matter;         ///< Only the front page's title can be empty.
    std::string front_page;     ///< The name of the file that stands in for index.md, if one does: "README".
    std::set<std::string> ids;  ///< Of headings and figures.
    std::map<std::string, std::string> former_ids;  ///< As in `Document`.
    std::set<std::string> scenes;                   ///< The names of those placed or quoted.
    /// The name of each scene that it places, by the short name that its placeholders may use.
    std::map<std::string, std::string, std::less<>> short_names;
    std::vector<FigureMention> figures;
    std::vector<InlineScene> inline_scenes;
    std::vector<SiteLink> links;
    std::vector<Diagnostic> diagnostics;
};

/// Reads the page called `name` from its bytes, in any encoding that `decode` knows. `file` is for messages.
PageOutline outline_page(std::string name, std::string file, std::string_view bytes, const SceneFiles& scene_files,
                         std::string front_page = {});

struct PageScene {
    std::shared_ptr<const PlayedScene> played;
    std::string yaml;
};

/// Each of an outline's `scenes`, by name.
using PageScenes = std::map<std::string, PageScene, std::less<>>;

struct FilledPage {
    Document document;
    std::vector<Diagnostic> diagnostics;  ///< Only those that the outline could not find.
};

/// Places the figures and fills the placeholders of a page whose outline has no error.
FilledPage fill_page(const PageOutline& outline, const SceneFiles& scene_files, const PageScenes& scenes);

}  // namespace sponno
