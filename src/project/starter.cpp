#include "project/starter.h"

#include "embedded/embedded.h"
#include "model/wording.h"
#include "scene/schema.h"

// The build sets these from git, where it can.
#ifndef SPONNO_COMMIT
#define SPONNO_COMMIT ""
#endif
#ifndef SPONNO_GIT_URL
#define SPONNO_GIT_URL ""
#endif

namespace sponno {

bool starter_knows_its_source() {
    const std::string commit = SPONNO_COMMIT;
    const std::string url = SPONNO_GIT_URL;
    return !commit.empty() && !url.empty();
}

std::vector<std::string> write_starter(Disk& disk, const FilePath& folder) {
    constexpr std::string_view home = "templates/starter/";
    // A file that would be hidden, or would act on this repository, is kept under a name that begins "dot-".
    constexpr std::string_view dot = "dot-";
    std::vector<std::pair<std::string, std::string>> files;
    const Filler origin[] = {{"sponno_git_url", SPONNO_GIT_URL}, {"sponno_commit", SPONNO_COMMIT}};
    for (const EmbeddedFile& file : embedded_files()) {
        if (!file.path.starts_with(home)) continue;
        std::string name(file.path.substr(home.size()));
        if (name.starts_with(dot)) name.replace(0, dot.size(), ".");
        files.emplace_back(name, fill_phrase(file.bytes, origin));
    }
    files.emplace_back("scene.schema.json", scene_schema());

    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) {
        if (disk.status(folder / name).kind != FileStatus::Kind::missing) {
            throw DiskError((folder / name).string() +
                            " is there already, so nothing was written; choose a new folder");
        }
        names.push_back(name);
    }
    for (const auto& [name, bytes] : files) disk.write(folder / name, bytes);
    return names;
}

}  // namespace sponno
