#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "editor/yaml_layout.h"

namespace sponno {

/// The way from the top of a document to one value, by keys and by places in lists: `YamlPath("moves") / 0 / "to"`.
struct YamlPath {
    using Step = std::variant<std::string, std::size_t>;
    std::vector<Step> steps;

    YamlPath() = default;
    explicit YamlPath(std::string_view key) : steps{std::string(key)} {}

    [[nodiscard]] YamlPath operator/(std::string_view key) const { return then(std::string(key)); }
    [[nodiscard]] YamlPath operator/(std::size_t index) const { return then(index); }
    [[nodiscard]] YamlPath then(Step step) const;
    [[nodiscard]] YamlPath parent() const;
};

/// A key, and its value as YAML on one line.
struct YamlField {
    std::string key;
    std::string value;
};

/// "{key: value, key: value}"
std::string flow_map(std::span<const YamlField> fields);
/// "[item, item]"
std::string flow_list(const std::vector<std::string>& items);

/// The text is written in a way that the change cannot be worked into.
class PatchError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Changes users' YAML by splicing its text, so that comments, order and layout survive. Values are passed as YAML on
/// one line. Whatever shares a changed value through an alias or `<<` is first given its own copy, so that a change
/// means one thing only. Each change invalidates the nodes found before it, and may throw `PatchError`.
class YamlPatch {
public:
    explicit YamlPatch(std::string text);

    [[nodiscard]] const std::string& text() const { return yaml_.text(); }
    [[nodiscard]] const YamlLayout& layout() const { return yaml_; }
    /// Null if there is none.
    [[nodiscard]] const YamlNode* find(const YamlPath& path) const;

    /// Rewrites only the parts of the value that differ. A missing key is added last in its map.
    void set(const YamlPath& path, std::string_view value);
    /// Sets `fields` in a map and takes out the other keys in `outgoing`, whose places new keys take.
    void update(const YamlPath& map, std::span<const YamlField> fields, std::span<const std::string_view> outgoing);
    /// Adds an entry, laid out as the one before it is: last, or else before the first of `later` that the map has.
    /// `field.key` is YAML here, and so may be in quotes.
    void add(const YamlPath& map, const YamlField& field, std::span<const std::string_view> later = {});
    void append(const YamlPath& list, std::string_view value);
    /// Takes out an entry or an item, if it is there, with the comments on its lines and directly above them.
    void remove(const YamlPath& path);
    /// `key` is YAML, and so may be in quotes.
    void rename(const YamlPath& path, std::string_view key);
    void swap_with_next(const YamlPath& list, std::size_t index);

private:
    void accept(std::string text);
    [[nodiscard]] const YamlNode& at(const YamlPath& path) const;
    [[nodiscard]] const YamlEntry& entry_at(const YamlPath& path) const;

    void assign(const YamlPath& path, const YamlLayout& wanted, const YamlNode& value);
    void insert(const YamlPath& map, std::size_t position, const YamlField& field, bool match_style);
    void begin(const YamlPath& path, const std::string& line, const std::string& in_brackets);
    void take_out(const YamlPath& path, bool keep_comments);

    void unshare(const YamlPath& path);
    [[nodiscard]] std::optional<std::string> with_one_copy(const YamlPath& path) const;
    [[nodiscard]] std::optional<std::string> with_one_user_freed(const YamlNode& shared, const std::string* key) const;

    YamlLayout yaml_;
};

}  // namespace sponno
