#pragma once

#include <mutex>

#include "project/memory_disk.h"
#include "serve/http.h"
#include "serve/scene_store.h"

namespace sponno::serve {

/// The site that `sponno build` would make, kept in memory and brought up to date whenever it is asked for.
class LiveSite {
public:
    explicit LiveSite(const SceneStore& folder) : folder_(folder) {}

    /// A file by its path from the top of the site. Each page gains the script that keeps it fresh.
    HttpResponse file(std::string path);
    /// What the last build found wrong, with files named from the top of the source folder.
    std::vector<Diagnostic> problems();

private:
    void refresh();

    const SceneStore& folder_;
    std::mutex mutex_;
    MemoryDisk built_;
    std::string stamp_;
    std::vector<Diagnostic> problems_;
};

}  // namespace sponno::serve
