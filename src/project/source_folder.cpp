#include "project/source_folder.h"

#include <algorithm>
#include <climits>

#include "page/address.h"
#include "page/site_paths.h"
#include "project/digest.h"
#include "yaml/decode.h"
#include "yaml/suggest.h"
#include "yaml/yaml_tree.h"

namespace sponno {
namespace {

/// Whether a file's name can go in the manifest and in an address.
bool is_publishable(const std::string& file) {
    const Decoded decoded = decode(file);
    return decoded.problem.empty() && decoded.text == file && file.find_first_of("\\\n\t") == std::string::npos;
}

}  // namespace

SourceFolder::SourceFolder(const Disk& disk, const BuildOptions& options, const std::vector<std::string>& skipped)
    : disk_(disk), options_(options) {
    const std::vector<std::string> listed = disk.list(options.source);
    for (const std::string& file : listed) {
        if (std::any_of(skipped.begin(), skipped.end(), [&](const auto& folder) { return file.starts_with(folder); })) {
            continue;
        }
        if (is_publishable(file)) {
            const std::string typed = composed(file);
            const bool renamed = typed != file && !std::binary_search(listed.begin(), listed.end(), typed) &&
                                 stored_names_.try_emplace(typed, file).second;
            files_.insert(renamed ? typed : file);
        } else if (has_yaml_extension(file) || has_markdown_extension(file)) {
            findings_.error(Status::bad_input, shown(file), "this file's name cannot be used on a site",
                            "rename it, in UTF-8 and without backslashes");
        }
    }
    read_yaml_files();
    read_pages();
}

FilePath SourceFolder::shown(const std::string& file) const {
    const auto stored = stored_names_.find(file);
    return (options_.source / (stored == stored_names_.end() ? file : stored->second)).lexically_normal();
}

std::string SourceFolder::read(const std::string& file, std::size_t limit) const {
    const FilePath path = shown(file);
    // The list follows no link to a folder, so only the file itself can be one.
    if (disk_.status(path).link && !disk_.is_inside(path, options_.source)) {
        throw DiskError("cannot read " + path.string() + ": it is a link to a file outside the source folder");
    }
    return disk_.read(path, limit);
}

void SourceFolder::read_yaml_files() {
    for (const std::string& file : files_) {
        if (!has_yaml_extension(file)) continue;
        try {
            std::string bytes = read(file, max_file_bytes + 1);
            if (is_edition(bytes)) {
                edition_files_.push_back(file);
                findings_.add_faults(edition_diagnostics(
                    shown(file), edition_reader(disk_, shown(file).parent_path(), options_.source)));
            } else {
                scene_files_.insert(file);
                scenes_.push_back({without_extension(file), file, std::move(bytes)});
            }
        } catch (const DiskError& error) {
            findings_.error(Status::bad_input, shown(file), error.what());
        }
    }
}

std::string SourceFolder::front_page() const {
    std::string readme;
    for (const std::string& file : files_) {
        if (!has_markdown_extension(file)) continue;
        const std::string name = without_extension(file);
        if (name == site_path::home_name) return {};
        if (readme.empty() && folded(name) == "readme") readme = name;
    }
    return readme;
}

void SourceFolder::read_pages() {
    const std::string front = front_page();
    for (const std::string& file : files_) {
        if (!has_markdown_extension(file)) continue;
        try {
            std::string name = without_extension(file);
            if (name == front) name = site_path::home_name;
            pages_.push_back(outline_page(std::move(name), shown(file).string(), read(file, max_file_bytes + 1),
                                          scene_files_, front));
            for (const InlineScene& scene : pages_.back().inline_scenes) {
                scenes_.push_back({scene.name, file, scene.yaml, scene.line_offset});
            }
        } catch (const DiskError& error) {
            findings_.error(Status::bad_input, shown(file), error.what());
        }
    }
    written_pages_ = pages_.size();
    const auto is_home = [](const PageOutline& page) { return page.name == site_path::home_name; };
    if (std::none_of(pages_.begin(), pages_.end(), is_home)) {
        pages_.push_back(outline_page(std::string(site_path::home_name), shown("index.md").string(), "", scene_files_));
    }
    std::stable_sort(pages_.begin(), pages_.end(), [&](const PageOutline& a, const PageOutline& b) {
        return std::pair(!is_home(a), a.matter.order.value_or(INT_MAX)) <
               std::pair(!is_home(b), b.matter.order.value_or(INT_MAX));
    });
}

FileReader SourceFolder::noting_reader(const std::string& beside, std::vector<std::string>& files) const {
    const FilePath folder = shown(beside).parent_path();
    return [=, this, &files, read_file = edition_reader(disk_, folder, options_.source)](const std::string& path) {
        FileContents contents = read_file(path);
        if (!contents.bytes) return contents;
        const std::optional<std::string> file = path_beside(beside, path);
        files.push_back(
            file ? *file : disk_.resolve(folder / path).lexically_relative(disk_.resolve(options_.source)).string());
        return contents;
    };
}

SolvedScene SourceFolder::solve(const SceneSource& scene) const {
    SolvedScene solved;
    solved.checked = check_to_draw(scene.bytes, {.name = shown(scene.file).string(),
                                                 .line_offset = scene.line_offset,
                                                 .read_file = noting_reader(scene.file, solved.edition_files)});
    return solved;
}

std::shared_ptr<const Edition> SourceFolder::edition(const std::string& name, Inputs& inputs) const {
    std::vector<std::string> files;
    const LoadedEdition loaded = load_edition(name, noting_reader("top", files));
    for (const std::string& file : files) inputs["edition:" + file] = edition_digest(file);
    return loaded.edition;
}

std::string SourceFolder::edition_digest(const std::string& file) const {
    const std::lock_guard lock(mutex_);
    const auto [entry, is_new] = edition_digests_.try_emplace(file);
    if (is_new) {
        const FileContents contents = edition_reader(
            disk_, options_.source, options_.source)(stored_names_.contains(file) ? stored_names_.at(file) : file);
        if (contents.bytes) entry->second = digest_of_text(*contents.bytes);
    }
    return entry->second;
}

Templates load_templates(const Disk& disk, const BuildOptions& options, Findings& findings) {
    Templates templates = builtin_templates();
    if (!options.templates) return templates;
    std::vector<std::string> builtin_names;
    for (const auto& [name, bytes] : templates) builtin_names.push_back(name);
    for (const std::string& name : disk.list(*options.templates)) {
        const FilePath file = *options.templates / name;
        if (!is_publishable(name)) throw DiskError("cannot use " + file.string() + ": rename it in UTF-8");
        if (const std::string hint = did_you_mean(name, builtin_names); !templates.contains(name) && !hint.empty()) {
            findings.warning(file, "this replaces no built-in template", hint);
        }
        templates[name] = disk.read_all(file);
        if (!is_mustache(name)) continue;
        SourceText text;
        if (const auto unreadable = read_source(text, file.string(), templates[name], max_file_bytes)) {
            findings.add_faults({*unreadable});
        }
        findings.add_faults(text.warnings());
        templates[name] = text.text();
    }
    return templates;
}

}  // namespace sponno
