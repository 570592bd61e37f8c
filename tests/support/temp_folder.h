#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sponno::testing {

/// A new, empty folder that is removed with all that it holds. Names are paths from the top of it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string operator/(std::string_view name) const { return (path_ / name).string(); }

    /// Makes the file's folders too.
    void write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const;

private:
    std::filesystem::path path_;
};

}  // namespace sponno::testing
