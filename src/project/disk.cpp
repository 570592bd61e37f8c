#include "project/disk.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <system_error>
#include <utility>

namespace sponno {
namespace {

namespace fs = std::filesystem;

/// Followed by the writer's process id, a hyphen and a count.
constexpr std::string_view draft_prefix = ".sponno-draft-";

std::string cause_words(int error) {
    switch (error) {
        case ENOENT: return "there is no such file or folder";
        case ENOSPC: return "the disk is full";
        case EDQUOT: return "the disk quota is used up";
        case EFBIG: return "the file is larger than is allowed here";
        case EACCES:
        case EPERM: return "permission is denied";
        case EROFS: return "the disk is read-only";
        case EISDIR: return "it is a folder";
        case EEXIST:
        case ENOTDIR: return "part of its path is a file, not a folder";
        case EPIPE: return "the pipe was closed";
        default: return std::generic_category().message(error);
    }
}

[[noreturn]] void fail(std::string_view verb, const FilePath& path, int error) {
    throw DiskError(fmt::format("cannot {} {}: {}", verb, path.string(), cause_words(error)));
}

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    [[nodiscard]] int number() const { return number_; }
    /// Some file systems report a full disk only now.
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

std::string read_from(int descriptor, const FilePath& name, std::size_t limit) {
    // One byte more than a file holds, so that its end is found without growing. A pipe has no size.
    struct stat found {};
    const std::size_t expected = ::fstat(descriptor, &found) == 0 ? static_cast<std::size_t>(found.st_size) : 0;
    std::string bytes(std::min(expected + 1, limit), '\0');
    std::size_t size = 0;
    while (size < limit) {
        if (size == bytes.size()) bytes.resize(std::min(2 * size + 4096, limit));
        const ssize_t count = ::read(descriptor, bytes.data() + size, bytes.size() - size);
        if (count == 0) break;
        if (count > 0) {
            size += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            fail("read", name, errno);
        }
    }
    bytes.resize(size);
    return bytes;
}

void write_to(int descriptor, const FilePath& name, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            fail("write", name, errno);
        }
    }
}

/// Fills a new file called `draft`. Where the system allows, it has no name until it is whole, so that a killed run
/// leaves no litter.
void write_draft(const FilePath& draft, const FilePath& name, std::string_view bytes, std::optional<mode_t> mode) {
    const auto fill = [&](const Descriptor& file) {
        if (mode) ::fchmod(file.number(), *mode);
        write_to(file.number(), name, bytes);
    };
#ifdef O_TMPFILE
    if (Descriptor file(::open(draft.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
        file.number() >= 0) {
        fill(file);
        const std::string unnamed = fmt::format("/proc/self/fd/{}", file.number());
        if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0) return;
    }
#endif
    Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file.number() < 0) fail("write", name, errno);
    fill(file);
    if (!file.close()) fail("write", name, errno);
}

class RealDisk final : public Disk {
public:
    [[nodiscard]] FileStatus status(const FilePath& path) const override {
        struct stat found {};
        const bool exists = ::lstat(path.c_str(), &found) == 0;
        const bool link = exists && S_ISLNK(found.st_mode);
        if (!exists || (link && ::stat(path.c_str(), &found) != 0)) {
            if (errno == ENOENT || errno == ENOTDIR) return {.link = link};
            fail("read", path, errno);
        }
        using Kind = FileStatus::Kind;
        const Kind kind = S_ISREG(found.st_mode) ? Kind::file : S_ISDIR(found.st_mode) ? Kind::folder : Kind::other;
        return {kind, static_cast<std::uint64_t>(found.st_size),
                std::int64_t{found.st_ctim.tv_sec} * 1'000'000'000 + found.st_ctim.tv_nsec, link};
    }

    [[nodiscard]] std::string read(const FilePath& path, std::size_t limit) const override {
        const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
        if (file.number() < 0) fail("read", path, errno);
        return read_from(file.number(), path, limit);
    }

    [[nodiscard]] std::vector<std::string> list(const FilePath& folder) const override {
        std::vector<std::string> files;
        list_into(files, folder, "");
        std::sort(files.begin(), files.end());
        return files;
    }

    [[nodiscard]] FilePath resolve(const FilePath& path) const override {
        std::error_code error;
        FilePath whole = fs::absolute(path.empty() ? "." : path, error);
        if (!error) whole = fs::weakly_canonical(whole, error);
        // A ".." after a missing folder is only cancelled as text, which may uncover a link.
        if (!error) whole = fs::weakly_canonical(whole, error);
        if (error) fail("find", path, error.value());
        return whole;
    }

    void write(const FilePath& path, std::string_view bytes) override {
        struct stat old {};
        const bool exists = ::stat(path.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, bytes);
        if (exists && ::access(path.c_str(), W_OK) != 0) fail("write", path, errno);

        std::error_code error;
        const FilePath target = exists && fs::is_symlink(path, error) ? resolve(path) : path;
        const FilePath folder = target.has_parent_path() ? target.parent_path() : ".";
        if (!exists) {
            fs::create_directories(folder, error);
            if (error) fail("write", path, error.value());
        }
        const FilePath draft = folder / fmt::format("{}{}-{}", draft_prefix, ::getpid(), drafts_++);
        try {
            write_draft(draft, path, bytes, exists ? std::optional(old.st_mode & 0777U) : std::nullopt);
            if (::rename(draft.c_str(), target.c_str()) != 0) fail("write", path, errno);
        } catch (const DiskError&) {
            ::unlink(draft.c_str());
            throw;
        }
    }

    void remove(const FilePath& path) override {
        if (::remove(path.c_str()) == 0) return;
        if (errno != ENOENT && errno != ENOTDIR && errno != ENOTEMPTY && errno != EEXIST) fail("remove", path, errno);
    }

    void remove_drafts(const FilePath& folder) override {
        std::error_code error;
        for (fs::recursive_directory_iterator entry(folder, error); !error && entry != decltype(entry)();
             entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            if (name.starts_with('.')) entry.disable_recursion_pending();
            if (!name.starts_with(draft_prefix)) continue;
            pid_t writer = 0;
            std::from_chars(name.data() + draft_prefix.size(), name.data() + name.size(), writer);
            // Signal 0 only asks whether the process is still there.
            if (writer > 0 && ::kill(writer, 0) != 0 && errno == ESRCH) ::unlink(entry->path().c_str());
        }
    }

private:
    static void list_into(std::vector<std::string>& files, const FilePath& folder, const std::string& prefix) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            if (name.starts_with('.')) continue;
            std::error_code broken_link;
            if (entry->is_regular_file(broken_link)) {
                files.push_back(prefix + name);
            } else if (entry->is_directory(broken_link) && !entry->is_symlink(broken_link)) {
                list_into(files, entry->path(), prefix + name + '/');
            }
        }
        if (error) fail("read", folder, error.value());
    }

    /// A pipe or a device must not be replaced by a file.
    static void write_in_place(const FilePath& path, std::string_view bytes) {
        const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (file.number() < 0) fail("write", path, errno);
        write_to(file.number(), path, bytes);
    }

    std::atomic<unsigned> drafts_ = 0;
};

}  // namespace

bool Disk::is_inside(const FilePath& path, const FilePath& folder) const {
    const FilePath way = resolve(path).lexically_relative(resolve(folder));
    return !way.empty() && *way.begin() != "..";
}

Disk& real_disk() {
    static RealDisk disk;
    return disk;
}

std::string read_standard_input(std::size_t limit) { return read_from(STDIN_FILENO, "standard input", limit); }

void write_standard_output(std::string_view bytes) { write_to(STDOUT_FILENO, "standard output", bytes); }

}  // namespace sponno
