#include "serve/scene_store.h"

#include <fmt/format.h>

#include "page/address.h"
#include "project/digest.h"
#include "project/scene_file.h"
#include "serve/http.h"
#include "yaml/decode.h"
#include "yaml/yaml_tree.h"

namespace sponno::serve {

const FilePath& ConfinedDisk::inside(const FilePath& path) const {
    if (!is_inside(path, folder_)) throw DiskError(path.string() + " leads out of the source folder");
    return path;
}

std::vector<std::string> ConfinedDisk::list(const FilePath& folder) const {
    std::vector<std::string> files = whole_.list(inside(folder));
    std::erase_if(files, [&](const std::string& file) { return !is_inside(folder / file, folder_); });
    return files;
}

std::vector<std::string> SceneStore::scenes() const {
    std::vector<std::string> files = disk_.list(disk_.folder());
    std::erase_if(files, [&](const std::string& file) {
        try {
            return !has_yaml_extension(file) || is_edition(read_source(disk_, disk_.folder() / file));
        } catch (const DiskError&) {
            return false;  // Opening it will say what is wrong.
        }
    });
    return files;
}

std::string SceneStore::stamp() const {
    std::string facts;
    for (const std::string& file : disk_.list(disk_.folder())) {
        const FileStatus status = disk_.status(disk_.folder() / file);
        facts += fmt::format("{} {} {}\n", status.size, status.changed, file);
    }
    return digest_of(facts);
}

FilePath SceneStore::path_of(const std::string& name) const {
    const bool hidden = name.starts_with('.') || name.find("/.") != std::string::npos;
    const bool printable = decode(name).text == name && name.find('\n') == std::string::npos;
    FilePath path = disk_.folder() / name;
    if (!printable || hidden || name.starts_with('/') || !disk_.is_inside(path, disk_.folder())) {
        throw HttpError(HttpError::forbidden, in_quotes(name) + " is hidden, or outside the source folder");
    }
    if (!has_yaml_extension(name)) {
        throw HttpError(HttpError::forbidden, in_quotes(name) + " is not a scene: its name must end in .yaml");
    }
    return path;
}

LoadOptions SceneStore::options(const std::string& name) const {
    return options_for(disk_, name.empty() ? disk_.folder() / "scene.yaml" : path_of(name), disk_.folder());
}

OpenedScene SceneStore::open(const std::string& name) const {
    const FilePath path = path_of(name);
    if (!disk_.is_file(path)) throw HttpError(HttpError::not_found, "there is no scene " + in_quotes(name));
    const std::string bytes = read_source(disk_, path);
    if (bytes.size() > max_file_bytes) throw HttpError(HttpError::unusable, name + " is over the limit of 1 MiB");
    Decoded decoded = decode(bytes);
    if (!decoded.problem.empty()) throw HttpError(HttpError::unusable, name + ": " + decoded.problem);
    return {std::move(decoded.text), digest_of(bytes)};
}

std::string SceneStore::save(const std::string& name, std::string_view text, const std::string& version) {
    const FilePath path = path_of(name);
    const Decoded mine = decode(text);
    if (!mine.problem.empty()) throw HttpError(HttpError::unusable, "not saved: " + mine.problem);

    const std::lock_guard lock(saving_);
    TextFormat format;
    if (disk_.is_file(path)) {
        const std::string old = read_source(disk_, path);
        const Decoded theirs = decode(old);
        if (theirs.problem.empty() && theirs.text == mine.text) return digest_of(old);
        if (digest_of(old) != version) {
            throw HttpError(HttpError::conflict, name + " has changed on disk since it was opened, so was not saved");
        }
        format = theirs.format;
    } else if (disk_.status(path).kind != FileStatus::Kind::missing) {
        throw HttpError(HttpError::unusable, name + " is not a file");
    }
    const std::string bytes = encode(mine.text, format);
    if (bytes.size() > max_file_bytes) throw HttpError(HttpError::too_large, "not saved: a scene's limit is 1 MiB");
    disk_.write(path, bytes);
    return digest_of(bytes);
}

}  // namespace sponno::serve
