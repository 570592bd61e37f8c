#pragma once

#include <mutex>

#include "page/page.h"
#include "project/build.h"
#include "project/findings.h"
#include "project/manifest.h"
#include "site/templates.h"

namespace sponno {

/// A scene's text, from a file of its own or from a page.
struct SceneSource {
    std::string name;  ///< As in `PlayedScene`.
    std::string file;  ///< From the top of the source folder.
    std::string bytes;
    int line_offset = 0;  ///< More than 0 for a scene within a page.
};

struct SolvedScene {
    CheckedScene checked;
    std::vector<std::string> edition_files;  ///< From the top of the source folder, the scene's own first.
};

/// All that a build reads. Nothing outside the source folder is read through it. Any thread may use it.
class SourceFolder {
public:
    /// Reads every page and scene, but for those under the folders `skipped`, each of which ends in "/".
    SourceFolder(const Disk& disk, const BuildOptions& options, const std::vector<std::string>& skipped);

    [[nodiscard]] const std::set<std::string>& files() const { return files_; }
    [[nodiscard]] const SceneFiles& scene_files() const { return scene_files_; }
    [[nodiscard]] const std::vector<std::string>& edition_files() const { return edition_files_; }
    [[nodiscard]] const std::vector<SceneSource>& scenes() const { return scenes_; }
    /// The home page, which is empty if there is no index.md, and then the others in reading order.
    [[nodiscard]] const std::vector<PageOutline>& pages() const { return pages_; }
    [[nodiscard]] std::size_t written_pages() const { return written_pages_; }
    /// Files that could not be read, and faults in editions.
    [[nodiscard]] const Findings& findings() const { return findings_; }

    /// A file as messages name it.
    [[nodiscard]] FilePath shown(const std::string& file) const;
    [[nodiscard]] std::string read(const std::string& file, std::size_t limit = std::string::npos) const;
    [[nodiscard]] SolvedScene solve(const SceneSource& scene) const;
    /// A built-in edition by its id, or one of the folder's by its path; null if that has errors.
    [[nodiscard]] std::shared_ptr<const Edition> edition(const std::string& name, Inputs& inputs) const;
    /// The digest of an edition file as it is now, or nothing if it cannot be read.
    [[nodiscard]] std::string edition_digest(const std::string& file) const;

private:
    void read_yaml_files();
    /// The name of the README that stands in for index.md, if one does.
    [[nodiscard]] std::string front_page() const;
    void read_pages();
    [[nodiscard]] FileReader noting_reader(const std::string& beside, std::vector<std::string>& files) const;

    const Disk& disk_;
    const BuildOptions& options_;
    std::set<std::string> files_;
    /// A file goes by its `composed` name, as links to it do. These are the ones that the disk spells otherwise.
    std::map<std::string, std::string> stored_names_;
    SceneFiles scene_files_;
    std::vector<std::string> edition_files_;
    std::vector<SceneSource> scenes_;
    std::vector<PageOutline> pages_;
    std::size_t written_pages_ = 0;
    Findings findings_;

    mutable std::mutex mutex_;
    mutable std::map<std::string, std::string> edition_digests_;
};

/// The built-in templates, with those of `options.templates` in their place.
Templates load_templates(const Disk& disk, const BuildOptions& options, Findings& findings);

}  // namespace sponno
