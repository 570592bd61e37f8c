#include <unistd.h>

#include <catch2/catch.hpp>
#include <numeric>

#include "project/jobs.h"
#include "project/memory_disk.h"
#include "support/temp_folder.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;
namespace fs = std::filesystem;

TEST_CASE("both disks list files in the order of their bytes, without hidden ones") {
    const TempFolder folder;
    MemoryDisk memory;
    for (Disk* disk : {&real_disk(), static_cast<Disk*>(&memory)}) {
        for (const char* name : {"b", "a/z", "É", "B", ".git/x", "a/.y"}) disk->write(folder / name, name);
        CHECK(disk->list(folder.path()) == std::vector<std::string>{"B", "a/z", "b", "É"});
        CHECK(disk->read(folder / "a/z", 2) == "a/");
        CHECK(disk->is_folder(folder / "a"));
        CHECK_THROWS_WITH(disk->read_all(folder / "c"), Contains("no such file"));
    }
}

TEST_CASE("a write replaces the file in one step, keeps its permissions and leaves no draft") {
    const TempFolder folder;
    folder.write("file", "old");
    const auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "file", owner_only);
    fs::create_hard_link(folder / "file", folder / "reader");
    folder.write("file", "new");
    CHECK(folder.read("file") == "new");
    CHECK(folder.read("reader") == "old");
    CHECK(fs::status(folder / "file").permissions() == owner_only);
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a draft is removed only once its writer has gone") {
    const TempFolder folder;
    // No process id is this large.
    const std::string dead = "figures/.sponno-draft-99999999-0";
    const std::string live = ".sponno-draft-" + std::to_string(::getpid()) + "-99999999";
    for (const std::string& name : {dead, live, std::string(".nojekyll")}) folder.write(name, "");
    real_disk().remove_drafts(folder.path());
    CHECK_FALSE(folder.has(dead));
    CHECK(folder.has(live));
    CHECK(folder.has(".nojekyll"));
}

TEST_CASE("a path that leaves a folder by a link or by dots is not inside it") {
    const TempFolder folder;
    folder.write("in/a", "");
    folder.write("inner/b", "");
    fs::create_directory_symlink(folder / "inner", folder / "in/link");
    CHECK(real_disk().is_inside(folder / "in/new/../a", folder / "in"));
    CHECK(real_disk().is_inside(folder / "in", folder / "in/"));
    for (const char* path : {"inner/b", "in/../inner/b", "in/link/b", "in/new/../link/b"}) {
        CHECK_FALSE(real_disk().is_inside(folder / path, folder / "in"));
    }
    CHECK(real_disk().list(folder / "in") == std::vector<std::string>{"a"});
}

TEST_CASE("jobs report in order, and the first failure is the one thrown") {
    std::vector<std::size_t> reported;
    run_jobs_in_order(200, 4, [&](std::size_t job) -> Report { return [&, job] { reported.push_back(job); }; });
    std::vector<std::size_t> all(200);
    std::iota(all.begin(), all.end(), 0);
    CHECK(reported == all);
    const auto fail_from_seven = [](std::size_t job) {
        if (job >= 7) throw std::runtime_error(std::to_string(job));
    };
    CHECK_THROWS_WITH(run_jobs(200, 4, fail_from_seven), "7");
}
