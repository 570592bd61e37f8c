#pragma once

#include <mutex>

#include "project/disk.h"
#include "scene/load_scene.h"

namespace sponno::serve {

/// Another disk with all but one folder taken away. A path that leads out of it, by a link or otherwise, is an error.
class ConfinedDisk final : public Disk {
public:
    ConfinedDisk(Disk& whole, const FilePath& folder) : whole_(whole), folder_(whole.resolve(folder)) {}

    [[nodiscard]] const FilePath& folder() const { return folder_; }

    [[nodiscard]] FileStatus status(const FilePath& path) const override { return whole_.status(inside(path)); }
    [[nodiscard]] std::string read(const FilePath& path, std::size_t limit) const override {
        return whole_.read(inside(path), limit);
    }
    [[nodiscard]] std::vector<std::string> list(const FilePath& folder) const override;
    [[nodiscard]] FilePath resolve(const FilePath& path) const override { return whole_.resolve(path); }
    void write(const FilePath& path, std::string_view bytes) override { whole_.write(inside(path), bytes); }
    void remove(const FilePath& path) override { whole_.remove(inside(path)); }

private:
    [[nodiscard]] const FilePath& inside(const FilePath& path) const;

    Disk& whole_;
    FilePath folder_;
};

struct OpenedScene {
    std::string text;
    std::string version;  ///< A digest of the file's bytes.
};

/// The scenes that the editor may open and save. Each is named by its path from the top of the folder. A name that
/// will not do is an `HttpError`.
class SceneStore {
public:
    SceneStore(Disk& disk, const FilePath& folder) : disk_(disk, folder) {}

    [[nodiscard]] const ConfinedDisk& disk() const { return disk_; }
    [[nodiscard]] std::vector<std::string> scenes() const;
    /// Differs whenever a file has been written, added, removed or replaced by renaming.
    [[nodiscard]] std::string stamp() const;
    /// An empty name stands for a new scene at the top of the folder.
    [[nodiscard]] LoadOptions options(const std::string& name) const;

    [[nodiscard]] OpenedScene open(const std::string& name) const;
    /// Keeps the file's encoding and line endings, and returns its new version. If there is a file that is not the one
    /// that `version` came from, it is a conflict and nothing is written.
    std::string save(const std::string& name, std::string_view text, const std::string& version);

private:
    [[nodiscard]] FilePath path_of(const std::string& name) const;

    ConfinedDisk disk_;
    std::mutex saving_;
};

}  // namespace sponno::serve
