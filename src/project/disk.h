#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sponno {

using FilePath = std::filesystem::path;

/// A file that cannot be read or written. The message names it and the cause: "cannot write a.svg: the disk is full".
class DiskError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct FileStatus {
    enum class Kind { missing, file, folder, other };

    Kind kind = Kind::missing;  ///< Of what a link leads to.
    std::uint64_t size = 0;
    std::int64_t changed = 0;  ///< Nanoseconds on some clock; it differs whenever the file has been written.
    bool link = false;         ///< Whether the last part of the path is a symbolic link.

    friend bool operator==(const FileStatus&, const FileStatus&) = default;
};

/// The one way to the disk. Any thread may call it, and every failure is a `DiskError`.
class Disk {
public:
    virtual ~Disk() = default;

    [[nodiscard]] virtual FileStatus status(const FilePath& path) const = 0;
    /// The first `limit` bytes of a file, or all of it.
    [[nodiscard]] virtual std::string read(const FilePath& path, std::size_t limit) const = 0;
    /// The files at any depth in a folder, as paths from it with "/", in the order of their bytes. Names that begin
    /// with a dot are left out, and links to folders are not followed.
    [[nodiscard]] virtual std::vector<std::string> list(const FilePath& folder) const = 0;
    /// The absolute path with every link followed. The file need not exist.
    [[nodiscard]] virtual FilePath resolve(const FilePath& path) const = 0;

    /// Replaces a file in one step, making its folders if need be: a failure or a kill leaves the old file whole.
    virtual void write(const FilePath& path, std::string_view bytes) = 0;
    /// Removes a file, or a folder if it is empty. It is no failure if there is none.
    virtual void remove(const FilePath& path) = 0;
    /// Removes the hidden drafts that killed runs of `write` have left at any depth in a folder.
    virtual void remove_drafts(const FilePath& /*folder*/) {}

    [[nodiscard]] std::string read_all(const FilePath& path) const { return read(path, std::string::npos); }
    [[nodiscard]] bool is_file(const FilePath& path) const { return status(path).kind == FileStatus::Kind::file; }
    [[nodiscard]] bool is_folder(const FilePath& path) const { return status(path).kind == FileStatus::Kind::folder; }
    /// Whether `path` is `folder` or lies within it, once links and ".." have been followed.
    [[nodiscard]] bool is_inside(const FilePath& path, const FilePath& folder) const;
};

/// The computer's own files.
Disk& real_disk();

/// The first `limit` bytes of standard input.
std::string read_standard_input(std::size_t limit);

/// Writes at once, with no buffer, so that a closed pipe or a full disk is noticed.
void write_standard_output(std::string_view bytes);

}  // namespace sponno
