#include "project/memory_disk.h"

namespace sponno {
namespace {

std::string key_of(const FilePath& path) { return ("/" / path).lexically_normal().generic_string(); }

std::string prefix_of(const FilePath& folder) { return key_of(folder / ""); }

}  // namespace

FileStatus MemoryDisk::status(const FilePath& path) const {
    const std::lock_guard lock(mutex_);
    if (const auto file = files_.find(key_of(path)); file != files_.end()) {
        return {FileStatus::Kind::file, file->second.bytes.size(), file->second.changed};
    }
    const std::string prefix = prefix_of(path);
    const auto first = files_.lower_bound(prefix);
    if (first != files_.end() && first->first.starts_with(prefix)) return {FileStatus::Kind::folder};
    return {};
}

std::string MemoryDisk::read(const FilePath& path, std::size_t limit) const {
    const std::lock_guard lock(mutex_);
    const auto file = files_.find(key_of(path));
    if (file == files_.end()) throw DiskError("cannot read " + path.string() + ": there is no such file or folder");
    return file->second.bytes.substr(0, limit);
}

std::vector<std::string> MemoryDisk::list(const FilePath& folder) const {
    const std::lock_guard lock(mutex_);
    const std::string prefix = prefix_of(folder);
    std::vector<std::string> names;
    for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
        if (file->first.find("/.", prefix.size() - 1) == std::string::npos) {
            names.push_back(file->first.substr(prefix.size()));
        }
    }
    return names;
}

FilePath MemoryDisk::resolve(const FilePath& path) const { return key_of(path); }

void MemoryDisk::write(const FilePath& path, std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    files_[key_of(path)] = {std::string(bytes), ++clock_};
}

void MemoryDisk::remove(const FilePath& path) {
    const std::lock_guard lock(mutex_);
    files_.erase(key_of(path));
}

}  // namespace sponno
