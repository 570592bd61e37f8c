#pragma once

#include <map>
#include <mutex>

#include "project/disk.h"

namespace sponno {

/// Files that are kept in memory, such as a site that is served but not saved. A folder exists while it holds a file.
class MemoryDisk : public Disk {
public:
    [[nodiscard]] FileStatus status(const FilePath& path) const override;
    [[nodiscard]] std::string read(const FilePath& path, std::size_t limit) const override;
    [[nodiscard]] std::vector<std::string> list(const FilePath& folder) const override;
    [[nodiscard]] FilePath resolve(const FilePath& path) const override;
    void write(const FilePath& path, std::string_view bytes) override;
    void remove(const FilePath& path) override;

private:
    struct File {
        std::string bytes;
        std::int64_t changed = 0;
    };

    mutable std::mutex mutex_;
    std::map<std::string, File> files_;
    std::int64_t clock_ = 0;
};

}  // namespace sponno
