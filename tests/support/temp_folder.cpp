#include "support/temp_folder.h"

#include <cstdlib>

#include "project/disk.h"

namespace sponno::testing {

TempFolder::TempFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "sponno-test-XXXXXX").string();
    if (::mkdtemp(pattern.data()) == nullptr) throw DiskError("cannot make " + pattern);
    path_ = std::filesystem::canonical(pattern);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TempFolder::write(std::string_view name, std::string_view bytes) const { real_disk().write(path_ / name, bytes); }

std::string TempFolder::read(std::string_view name) const { return real_disk().read_all(path_ / name); }

bool TempFolder::has(std::string_view name) const { return std::filesystem::exists(path_ / name); }

}  // namespace sponno::testing
