#pragma once

#include <atomic>
#include <mutex>
#include <span>

#include "project/build.h"
#include "project/findings.h"
#include "project/manifest.h"

namespace sponno {

/// Some files that are made together, as paths from the top of the output folder.
struct Target {
    std::string origin;  ///< What they are made from, for messages.
    std::vector<std::string> files;
};

/// A build's output folder and its manifest. It changes no file that a build did not make, and none at all in a check.
/// Between `claim` and `finish`, any thread may use it.
class OutputFolder {
public:
    OutputFolder(Disk& disk, const BuildOptions& options);

    /// Sees that no two targets share a file and no stranger's file is in the way, and records the new ones as
    /// intended.
    [[nodiscard]] Findings claim(std::span<const Target> targets);

    /// How the last build left a target, or null.
    [[nodiscard]] const Record* earlier(const Target& target) const;
    /// Whether a build would make the same files again.
    [[nodiscard]] bool is_current(const Target& target, const Inputs& inputs) const;
    /// Says why a target's files are not those that these inputs give, if they are not.
    [[nodiscard]] Findings verify(const Target& target, const Inputs& inputs) const;
    /// Writes the contents of each of a target's files.
    [[nodiscard]] Findings store(const Target& target, Inputs inputs, std::span<const std::string> contents,
                                 std::optional<SceneFacts> facts = {});
    [[nodiscard]] std::string read(const std::string& file) const { return disk_.read_all(options_.output / file); }

    /// Removes, or in a check reports, the files of earlier builds that no target has claimed.
    [[nodiscard]] Findings sweep();
    /// Saves the manifest.
    void finish();

    [[nodiscard]] std::size_t written() const { return written_; }
    [[nodiscard]] std::size_t removed() const { return removed_; }

private:
    /// Empty if there is no such file.
    [[nodiscard]] std::string digest_on_disk(const std::string& file) const;
    void require_inside(const std::string& file) const;
    void remove(const std::string& file);
    void save(const Manifest& manifest);

    Disk& disk_;
    const BuildOptions& options_;
    std::string saved_;  ///< The manifest's text as it is on the disk.
    Manifest earlier_;
    /// The digest of each file that a build made, or nothing for one that it only intended.
    std::map<std::string, std::string> owned_;
    std::set<std::string> claimed_;

    std::mutex mutex_;
    Manifest next_;
    std::atomic<std::size_t> written_ = 0;
    std::size_t removed_ = 0;
};

}  // namespace sponno
