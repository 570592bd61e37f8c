#include "editor/yaml_patch.h"

#include <algorithm>

#include "editor/yaml_splice.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

const YamlNode* child(const YamlNode& node, const YamlPath::Step& step) {
    if (const auto* key = std::get_if<std::string>(&step)) return node.find(*key);
    const std::size_t index = std::get<std::size_t>(step);
    return index < node.items.size() ? node.items[index] : nullptr;
}

bool is_merged(const YamlNode& node, const YamlPath::Step& step) {
    const auto* key = std::get_if<std::string>(&step);
    const YamlEntry* entry = key != nullptr ? node.entry(*key) : nullptr;
    return entry != nullptr && entry->merged;
}

/// Whether some text has `alias` in it as a whole word.
bool mentions(const std::string& text, const std::string& alias) {
    for (std::size_t at = text.find(alias); at != std::string::npos; at = text.find(alias, at + 1)) {
        const std::size_t end = at + alias.size();
        if (end == text.size() || text.find_first_of(" \t\n,]", end) == end) return true;
    }
    return false;
}

/// Where the first of some keys is among a map's written entries, or else how many of those there are.
std::size_t position_of(const YamlNode& map, std::span<const std::string_view> keys) {
    const std::vector<YamlEntry> entries = written_entries(map);
    const auto found = std::find_if(entries.begin(), entries.end(), [&](const YamlEntry& entry) {
        return std::any_of(keys.begin(), keys.end(), [&](auto key) { return same_word(key, entry.key->text); });
    });
    return static_cast<std::size_t>(found - entries.begin());
}

}  // namespace

YamlPath YamlPath::then(Step step) const {
    YamlPath longer = *this;
    longer.steps.push_back(std::move(step));
    return longer;
}

YamlPath YamlPath::parent() const {
    YamlPath shorter = *this;
    shorter.steps.pop_back();
    return shorter;
}

std::string flow_map(std::span<const YamlField> fields) {
    std::string text;
    for (const YamlField& field : fields) text += (text.empty() ? "" : ", ") + field.key + ": " + field.value;
    return '{' + text + '}';
}

std::string flow_list(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
    return '[' + text + ']';
}

YamlPatch::YamlPatch(std::string text) : yaml_(std::move(text)) {
    if (yaml_.root() == nullptr) throw PatchError("the text is not valid YAML");
}

void YamlPatch::accept(std::string text) {
    YamlLayout changed(std::move(text));
    if (changed.root() == nullptr) throw PatchError("the change does not fit the way that the text is laid out");
    yaml_ = std::move(changed);
}

const YamlNode* YamlPatch::find(const YamlPath& path) const {
    const YamlNode* node = yaml_.root();
    for (const YamlPath::Step& step : path.steps) {
        node = child(*node, step);
        if (node == nullptr) break;
    }
    return node;
}

const YamlNode& YamlPatch::at(const YamlPath& path) const {
    const YamlNode* node = find(path);
    if (node == nullptr) throw PatchError("the part to be changed is not in the text");
    return *node;
}

const YamlEntry& YamlPatch::entry_at(const YamlPath& path) const {
    const YamlEntry* entry = at(path.parent()).entry(std::get<std::string>(path.steps.back()));
    if (entry == nullptr) throw PatchError("the key to be changed is not in the text");
    return *entry;
}

void YamlPatch::set(const YamlPath& path, std::string_view value) {
    const YamlLayout wanted('[' + std::string(value) + ']');
    if (wanted.root() == nullptr || wanted.root()->items.size() != 1)
        throw PatchError("the new value is not valid YAML");
    assign(path, wanted, *wanted.root()->items[0]);
}

void YamlPatch::assign(const YamlPath& path, const YamlLayout& wanted, const YamlNode& value) {
    const std::string text = wanted.text(value.span);
    const auto* key = std::get_if<std::string>(&path.steps.back());
    const YamlNode* old = find(path);
    if (old == nullptr && key != nullptr) return insert(path.parent(), std::string::npos, {*key, text}, false);
    old = &at(path);
    if (old->is_scalar() && value.is_scalar() ? old->text == value.text : yaml_.flow_text(*old) == text) return;

    const bool merged = is_merged(at(path.parent()), path.steps.back());
    if (merged && key != nullptr) return insert(path.parent(), std::string::npos, {*key, text}, false);
    if (!old->alias && old->is_list() && value.is_list() && old->items.size() == value.items.size()) {
        for (std::size_t i = 0; i < value.items.size(); ++i) assign(path / i, wanted, *value.items[i]);
    } else if (!old->alias && old->is_map() && old->style != YamlNode::Style::pair && !value.entries.empty()) {
        std::vector<std::string> old_keys;
        for (const YamlEntry& entry : old->entries) old_keys.push_back(entry.key->text);
        std::vector<YamlField> fields;
        for (const YamlEntry& entry : value.entries)
            fields.push_back({entry.key->text, wanted.text(entry.value->span)});
        update(path, fields, std::vector<std::string_view>(old_keys.begin(), old_keys.end()));
    } else {
        unshare(path);
        accept(key != nullptr ? splice::replace_value(yaml_, entry_at(path), text)
                              : splice::replace_item(yaml_, at(path), text));
    }
}

void YamlPatch::update(const YamlPath& map, std::span<const YamlField> fields,
                       std::span<const std::string_view> outgoing) {
    std::vector<std::string_view> leaving(outgoing.begin(), outgoing.end());
    std::vector<std::string_view> coming;
    for (const YamlField& field : fields) {
        coming.emplace_back(field.key);
        std::erase_if(leaving, [&](std::string_view key) { return same_word(key, field.key); });
    }
    std::size_t position = fields.empty() ? 0 : position_of(at(map), coming);
    for (const YamlField& field : fields) {
        if (find(map / field.key) == nullptr) {
            const std::vector<YamlEntry> entries = written_entries(at(map));
            const std::size_t spare = position_of(at(map), leaving);
            if (spare < entries.size()) {
                rename(map / entries[spare].key->text, field.key);
            } else {
                insert(map, position, field, false);
            }
        }
        set(map / field.key, field.value);
        const std::string_view key = field.key;
        position = position_of(at(map), {&key, 1}) + 1;
    }
    for (const std::string_view key : leaving) take_out(map / key, true);
}

void YamlPatch::add(const YamlPath& map, const YamlField& field, std::span<const std::string_view> later) {
    insert(map, position_of(at(map), later), field, true);
}

void YamlPatch::insert(const YamlPath& map, std::size_t position, const YamlField& field, bool match_style) {
    unshare(map / field.key);
    const YamlNode& node = at(map);
    if (node.is_null() || (match_style && node.entries.empty() && !map.steps.empty())) {
        const std::string line = field.key + ": " + field.value;
        return begin(map, line, '{' + line + '}');
    }
    if (!node.is_map()) throw PatchError("a key cannot be added where the text has no map");
    position = std::min(position, written_entries(node).size());
    accept(splice::insert_entry(yaml_, node, position, field.key, field.value, match_style));
}

void YamlPatch::append(const YamlPath& list, std::string_view value) {
    unshare(list / at(list).items.size());
    if (at(list).items.empty()) return begin(list, "- " + std::string(value), '[' + std::string(value) + ']');
    accept(splice::append_item(yaml_, at(list), value));
}

/// Gives an empty value its first entry or item: as `line` where the text around is in block style.
void YamlPatch::begin(const YamlPath& path, const std::string& line, const std::string& in_brackets) {
    if (path.steps.empty()) {
        return accept(text() + (text().empty() || text().ends_with('\n') ? "" : "\n") + line + '\n');
    }
    const YamlNode& parent = at(path.parent());
    accept(parent.is_map() && parent.style == YamlNode::Style::block
               ? splice::begin_block(yaml_, entry_at(path), line)
               : splice::replace_item(yaml_, at(path), in_brackets));
}

void YamlPatch::remove(const YamlPath& path) { take_out(path, false); }

void YamlPatch::take_out(const YamlPath& path, bool keep_comments) {
    if (find(path) == nullptr) return;
    unshare(path);
    if (is_merged(at(path.parent()), path.steps.back())) accept(splice::expand_merge(yaml_, at(path.parent())));
    const YamlNode& parent = at(path.parent());
    const auto* index = std::get_if<std::size_t>(&path.steps.back());
    accept(splice::remove(yaml_, parent, index != nullptr ? yaml_.extent(parent, *index) : yaml_.extent(entry_at(path)),
                          keep_comments ? splice::Comments::keep : splice::Comments::drop));
    // The key may have been hiding one that `<<` brings in.
    if (is_merged(at(path.parent()), path.steps.back())) take_out(path, keep_comments);
}

void YamlPatch::rename(const YamlPath& path, std::string_view key) {
    unshare(path.parent() / key);
    if (entry_at(path).merged) accept(splice::expand_merge(yaml_, at(path.parent())));
    if (at(path.parent()).anchored) unshare(path);
    accept(splice::replace(yaml_, entry_at(path).key->span, key));
}

void YamlPatch::swap_with_next(const YamlPath& list, std::size_t index) {
    if (index + 1 >= at(list).items.size()) throw PatchError("there is no next item");
    unshare(list / index);  // An alias may not come before its anchor.
    accept(splice::swap_with_next(yaml_, at(list), index));
}

/// Sees to it that the value at `path`, which need not exist yet, can be changed without changing any other.
void YamlPatch::unshare(const YamlPath& path) {
    while (std::optional<std::string> text = with_one_copy(path)) accept(std::move(*text));
}

std::optional<std::string> YamlPatch::with_one_copy(const YamlPath& path) const {
    const YamlNode* node = yaml_.root();
    for (const YamlPath::Step& step : path.steps) {
        if (node->alias) return splice::replace(yaml_, node->span, yaml_.flow_text(*node));
        if (auto freed = with_one_user_freed(*node, std::get_if<std::string>(&step))) return freed;
        if (is_merged(*node, step)) {
            if (&step == &path.steps.back()) return std::nullopt;
            return splice::expand_merge(yaml_, *node);
        }
        node = child(*node, step);
        if (node == nullptr) return std::nullopt;
    }
    std::optional<std::string> freed;
    for_each_written(*node, [&](const YamlNode& inner) {
        if (!freed) freed = with_one_user_freed(inner, nullptr);
    });
    return freed;
}

/// The text with one use of `shared` written out, if any would feel a change to its `key`, or to any part if null.
std::optional<std::string> YamlPatch::with_one_user_freed(const YamlNode& shared, const std::string* key) const {
    if (!shared.anchored) return std::nullopt;
    const std::string alias = yaml_.text(yaml_.anchor(shared)).replace(0, 1, "*");
    std::optional<std::string> freed;
    for_each_written(*yaml_.root(), [&](const YamlNode& user) {
        if (freed) return;
        if (user.alias && yaml_.text(user.span) == alias) {
            freed = splice::replace(yaml_, user.span, yaml_.flow_text(user));
        } else if (const auto merge = yaml_.merge(user); merge && mentions(yaml_.text(*merge), alias)) {
            const YamlEntry* own = key != nullptr ? user.entry(*key) : nullptr;
            if (own == nullptr || own->merged) freed = splice::expand_merge(yaml_, user);
        }
    });
    return freed;
}

}  // namespace sponno
