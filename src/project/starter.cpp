#include "project/starter.h"

#include "embedded/embedded.h"
#include "scene/schema.h"

namespace sponno {

std::vector<std::string> write_starter(Disk& disk, const FilePath& folder) {
    constexpr std::string_view home = "templates/starter/";
    // A file that would be hidden, or would act on this repository, is kept under a name that begins "dot-".
    constexpr std::string_view dot = "dot-";
    std::vector<std::pair<std::string, std::string_view>> files;
    for (const EmbeddedFile& file : embedded_files()) {
        if (!file.path.starts_with(home)) continue;
        std::string name(file.path.substr(home.size()));
        if (name.starts_with(dot)) name.replace(0, dot.size(), ".");
        files.emplace_back(name, file.bytes);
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
