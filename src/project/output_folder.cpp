#include "project/output_folder.h"

#include <fmt/format.h>

#include "page/address.h"
#include "page/site_paths.h"
#include "project/digest.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

const std::string& key_of(const Target& target) { return *std::min_element(target.files.begin(), target.files.end()); }

/// The first difference between two sets of inputs, in words.
std::string change_between(const Inputs& before, const Inputs& now) {
    Inputs changed;
    std::set_symmetric_difference(before.begin(), before.end(), now.begin(), now.end(),
                                  std::inserter(changed, changed.end()));
    for (const auto& [name, digest] : changed) {
        const std::size_t colon = name.find(':');
        if (colon == std::string::npos) continue;
        const std::string kind = name.starts_with("file:") ? "" : "the " + name.substr(0, colon) + ' ';
        return kind + name.substr(colon + 1) + " has changed";
    }
    const std::string& name = changed.begin()->first;
    return "the " + name + (name.ends_with('s') ? " have changed" : " has changed");
}

/// Whether a file lies among the figures or handouts, and could be taken for one.
bool looks_made(const std::string& file) {
    const std::string extension = extension_of(file);
    return (file.starts_with(site_path::figures) || file.starts_with(site_path::handouts)) &&
           (extension == ".svg" || extension == ".pdf" || extension == ".yaml");
}

/// Whether some bytes had that digest before their line endings were converted, one way or the other.
bool differs_in_line_endings(std::string_view bytes, const std::string& digest) {
    std::string unix_lines;
    std::string windows_lines;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (bytes.substr(i).starts_with("\r\n")) continue;
        unix_lines += bytes[i];
        if (bytes[i] == '\n') windows_lines += '\r';
        windows_lines += bytes[i];
    }
    return digest_of(unix_lines) == digest || digest_of(windows_lines) == digest;
}

/// Warns of each target with a file that would overwrite another's on a disk that ignores letter case.
Findings warn_of_twins(std::span<const Target> targets, const FilePath& output) {
    Findings findings;
    std::map<std::string, std::pair<std::string, std::string>> firsts;
    std::set<std::string> warned;
    for (const Target& target : targets) {
        for (const std::string& file : target.files) {
            const auto& [twin, origin] = firsts.try_emplace(folded(file), file, target.origin).first->second;
            if (twin == file || !warned.insert(target.origin).second) continue;
            findings.warning(
                output / file,
                fmt::format("on Windows and macOS this file, made from {}, is the same as {}, made from {}",
                            target.origin, twin, origin),
                "rename one, so that they differ in more than letter case");
        }
    }
    return findings;
}

}  // namespace

OutputFolder::OutputFolder(Disk& disk, const BuildOptions& options) : disk_(disk), options_(options) {
    const FilePath file = options.output / manifest_name;
    if (disk.is_file(file)) saved_ = disk.read_all(file);
    try {
        earlier_ = parse_manifest(saved_);
    } catch (const std::runtime_error& error) {
        throw DiskError("cannot read " + file.string() + ": " + error.what() + "; restore it, or move " +
                        options.output.string() + " away and build afresh");
    }
    for (const std::string& path : earlier_.intended) owned_[path] = "";
    for (const auto& [key, record] : earlier_.records) owned_.insert(record.files.begin(), record.files.end());
    next_ = earlier_;
}

Findings OutputFolder::claim(std::span<const Target> targets) {
    Findings findings = warn_of_twins(targets, options_.output);
    std::map<std::string, std::string> origins{{manifest_name, "the manifest"}};
    for (const Target& target : targets) {
        for (const std::string& file : target.files) {
            const auto [first, is_new] = origins.emplace(file, target.origin);
            claimed_.insert(file);
            if (!is_new) {
                findings.error(Status::bad_input, options_.output / file,
                               "both " + first->second + " and " + target.origin + " would make this file",
                               "rename one");
                break;
            }
            if (options_.check || owned_.contains(file)) continue;
            next_.intended.insert(file);
            if (disk_.status(options_.output / file) == FileStatus()) continue;
            findings.error(Status::bad_input, options_.output / file,
                           "sponno did not make this file, so it will not overwrite it, and has built nothing",
                           "move it away, or choose another folder with -o");
        }
    }
    // If this build is killed, the next must know its files from a stranger's.
    if (findings.status == Status::ok && next_.intended != earlier_.intended) save(next_);
    return findings;
}

const Record* OutputFolder::earlier(const Target& target) const {
    const auto record = earlier_.records.find(key_of(target));
    return record == earlier_.records.end() ? nullptr : &record->second;
}

std::string OutputFolder::digest_on_disk(const std::string& file) const {
    return disk_.is_file(options_.output / file) ? digest_of(read(file)) : "";
}

bool OutputFolder::is_current(const Target& target, const Inputs& inputs) const {
    const Record* record = earlier(target);
    if (options_.redraw || record == nullptr || record->version != SPONNO_VERSION || record->inputs != inputs) {
        return false;
    }
    return std::all_of(target.files.begin(), target.files.end(), [&](const std::string& file) {
        return record->files.contains(file) && record->files.at(file) == digest_on_disk(file);
    });
}

Findings OutputFolder::verify(const Target& target, const Inputs& inputs) const {
    const Record* record = earlier(target);
    Findings findings;
    for (const std::string& file : target.files) {
        const auto fail = [&](std::string message, std::string hint) {
            findings.error(Status::unexpected, options_.output / file, std::move(message), std::move(hint));
        };
        const std::string digest = digest_on_disk(file);
        if (digest.empty()) {
            fail("missing", "run sponno build");
        } else if (record == nullptr || !record->files.contains(file)) {
            fail("stale: no finished build made it", owned_.contains(file) ? "run sponno build" : "move it away");
        } else if (record->inputs != inputs) {
            // A build does not solve a scene whose files are unchanged, so it would not see a new outcome by itself.
            const std::string change = change_between(record->inputs, inputs);
            fail("stale: " + change + " since it was built",
                 change == "the outcome has changed" ? "run sponno build --redraw" : "run sponno build");
        } else if (record->files.at(file) == digest) {
            continue;
        } else if (differs_in_line_endings(read(file), record->files.at(file))) {
            fail("its line endings have changed since it was built, as git's autocrlf does to them",
                 fmt::format("add the line \"{}** -text\" to .gitattributes, and run sponno build",
                             ("**" / disk_.resolve(options_.output).filename() / "").string()));
        } else {
            fail("edited by hand since it was built", "make the change in " + target.origin + ", and run sponno build");
        }
    }
    return findings;
}

void OutputFolder::require_inside(const std::string& file) const {
    const FilePath path = options_.output / file;
    if (disk_.status(path).link || !disk_.is_inside(path, options_.output)) {
        throw DiskError("cannot write " + path.string() + ": it lies behind a link, which sponno did not make");
    }
}

Findings OutputFolder::store(const Target& target, Inputs inputs, std::span<const std::string> contents,
                             std::optional<SceneFacts> facts) {
    const Record* before = earlier(target);
    Record record{{}, SPONNO_VERSION, std::move(inputs), std::move(facts)};
    Findings findings;
    for (std::size_t i = 0; i < target.files.size(); ++i) {
        const std::string& file = target.files[i];
        const std::string found = digest_on_disk(file);
        record.files[file] = digest_of(contents[i]);
        if (found == record.files[file]) continue;
        require_inside(file);
        disk_.write(options_.output / file, contents[i]);
        ++written_;
        if (!found.empty() && before != nullptr && before->files.contains(file) && before->files.at(file) != found) {
            findings.warning(options_.output / file, "this was not as the last build left it, and has been made again");
        }
    }
    const std::lock_guard lock(mutex_);
    next_.records[key_of(target)] = std::move(record);
    for (const std::string& file : target.files) next_.intended.erase(file);
    return findings;
}

void OutputFolder::remove(const std::string& file) {
    disk_.remove(options_.output / file);
    ++removed_;
    for (FilePath folder = FilePath(file).parent_path(); !folder.empty(); folder = folder.parent_path()) {
        if (!disk_.status(options_.output / folder).link) disk_.remove(options_.output / folder);
    }
}

Findings OutputFolder::sweep() {
    Findings findings;
    if (!disk_.is_folder(options_.output)) return findings;
    if (!options_.check) disk_.remove_drafts(options_.output);
    // The list follows no link to a folder, so nothing outside the output can be removed.
    for (const std::string& file : disk_.list(options_.output)) {
        if (claimed_.contains(file)) continue;
        const auto owned = owned_.find(file);
        const bool ours = owned != owned_.end() && (owned->second.empty() || owned->second == digest_on_disk(file));
        if (!ours && owned == owned_.end() && !looks_made(file)) continue;
        const std::string message = "left over: nothing in " + options_.source.string() + " makes it";
        const std::string hint = ours ? "run sponno build" : "it is not as sponno made it, so remove it yourself";
        if (options_.check) {
            findings.error(Status::unexpected, options_.output / file, message, hint);
        } else if (ours) {
            remove(file);
        } else {
            findings.warning(options_.output / file, message, hint);
        }
    }
    for (auto& [key, record] : next_.records) {
        std::erase_if(record.files, [&](const auto& file) { return !claimed_.contains(file.first); });
    }
    std::erase_if(next_.records, [](const auto& entry) { return !entry.second.files.contains(entry.first); });
    std::erase_if(next_.intended, [&](const std::string& file) { return !claimed_.contains(file); });
    return findings;
}

void OutputFolder::finish() {
    if (options_.check) return;
    std::erase_if(next_.intended, [&](const std::string& file) { return !disk_.is_file(options_.output / file); });
    save(next_);
}

void OutputFolder::save(const Manifest& manifest) {
    std::string text = manifest_text(manifest);
    if (text == saved_) return;
    require_inside(manifest_name);
    disk_.write(options_.output / manifest_name, text);
    saved_ = std::move(text);
}

}  // namespace sponno
