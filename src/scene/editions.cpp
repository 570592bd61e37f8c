#include "scene/editions.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <stdexcept>

#include "embedded/embedded.h"
#include "scene/fields.h"
#include "scene/read_edition.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

namespace fs = std::filesystem;

/// A link can make a cycle out of paths that all differ.
constexpr std::size_t longest_chain = 8;

/// Follows `extends` from one file to the next.
class EditionLoader {
public:
    EditionLoader(const FileReader& read_file, std::string_view folder) : read_file_(read_file), folder_(folder) {}

    LoadedEdition load(std::string_view name) {
        if (auto builtin = builtin_edition(name)) return {std::move(builtin)};
        // Windows separates folders with a backslash.
        std::string written(name);
        std::replace(written.begin(), written.end(), '\\', '/');
        const fs::path path =
            (chain_.empty() ? fs::path(written) : chain_.back().parent_path() / written).lexically_normal();
        if (std::find(chain_.begin(), chain_.end(), path) != chain_.end()) {
            return {.problem = in_quotes(name) + " extends itself, in a cycle",
                    .hint = "the last file should extend dbm-3.0 or dbm-2.1"};
        }
        if (chain_.size() == longest_chain) {
            return {.problem = fmt::format("too many editions extend one another: the limit is {}", longest_chain)};
        }
        const FileContents file =
            read_file_ ? read_file_(path.string()) : FileContents{.problem = "no files can be read here"};
        if (file.bytes) return parse(path, *file.bytes);
        if (path.has_parent_path() || same_word(path.extension().string(), ".yaml") ||
            same_word(path.extension().string(), ".yml")) {
            return {.problem = fmt::format("cannot read the edition file {}: {}", in_quotes(name), file.problem)};
        }
        const std::string near = did_you_mean(name, builtin_edition_ids);
        return {.problem = "unknown edition " + in_quotes(name),
                .hint = near.empty() ? "write dbm-3.0, dbm-2.1 or the path of an edition file" : near};
    }

    LoadedEdition parse(const fs::path& path, std::string_view bytes) {
        SourceText source;
        if (auto unreadable =
                read_source(source, (folder_ / path).lexically_normal().string(), bytes, max_file_bytes)) {
            return {.diagnostics = {std::move(*unreadable)}};
        }
        Problems problems(source);
        problems.add(source.warnings());
        const YamlTree tree = parse_yaml(problems);
        LoadedEdition loaded;
        chain_.push_back(path);
        if (tree.root != nullptr && format_is_readable(*tree.root, problems))
            loaded.edition = read(*tree.root, problems);
        chain_.pop_back();
        loaded.diagnostics = problems.take();
        return loaded;
    }

private:
    std::shared_ptr<const Edition> read(const YamlNode& root, Problems& problems) {
        LoadedEdition base;
        if (const YamlNode* extends = root.find("extends")) {
            if (const auto name = read_word(extends, "an edition", problems)) base = load(*name);
            if (!base.problem.empty()) problems.error(extends->span, std::move(base.problem), std::move(base.hint));
            problems.add(std::move(base.diagnostics));
            if (!base.edition) return nullptr;
        }
        // The built-in editions are read with no way to read files.
        const auto builtin = read_file_ ? builtin_edition(default_edition_id) : nullptr;
        Edition edition = read_edition(root, base.edition.get(), builtin.get(), problems);
        if (problems.failed()) return nullptr;
        if (edition.id.empty()) edition.id = chain_.back().stem().string();
        if (edition.title.empty()) edition.title = edition.id;
        return std::make_shared<const Edition>(std::move(edition));
    }

    const FileReader& read_file_;
    fs::path folder_;
    std::vector<fs::path> chain_;
};

std::shared_ptr<const Edition> parse_builtin(std::string_view id) {
    const std::string path = fmt::format("src/scene/editions/{}.yaml", id);
    const FileReader no_files;
    LoadedEdition loaded = EditionLoader(no_files, "").parse(path, embedded_file(path).value_or(""));
    if (!loaded.edition) throw std::logic_error(format_diagnostics(loaded.diagnostics));
    return std::move(loaded.edition);
}

}  // namespace

std::shared_ptr<const Edition> builtin_edition(std::string_view id) {
    const auto index = find_choice(trimmed(id), builtin_edition_ids);
    if (!index) return nullptr;
    // Each is parsed when it is first wanted, which may be while another that extends it is.
    static std::array<std::once_flag, builtin_edition_ids.size()> parsed;
    static std::array<std::shared_ptr<const Edition>, builtin_edition_ids.size()> editions;
    std::call_once(parsed[*index], [&] { editions[*index] = parse_builtin(builtin_edition_ids[*index]); });
    return editions[*index];
}

LoadedEdition load_edition(std::string_view name, const FileReader& read_file, std::string_view folder) {
    return EditionLoader(read_file, folder).load(name);
}

}  // namespace sponno
