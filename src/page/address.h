#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sponno {

/// The scheme in lower case, such as "https", as a browser would read it; empty if there is none.
std::string scheme_of(std::string_view address);

/// A path or an id as part of an address.
std::string percent_encoded(std::string_view path);
/// Left as it is, if it is not well formed.
std::string percent_decoded(std::string_view text);

/// Where `relative` leads from the folder of the file `from`, both from one top; nothing if it leads out of that.
std::optional<std::string> path_beside(std::string_view from, std::string_view relative);

/// The last part of a path.
std::string_view base_name(std::string_view path);
/// The extension in lower case, with its dot; or nothing.
std::string extension_of(std::string_view path);
std::string without_extension(std::string_view path);
bool has_yaml_extension(std::string_view path);
bool has_markdown_extension(std::string_view path);

/// Words as an id, the way that GitHub makes one from a heading: "When to shift?" gives "when-to-shift".
/// Combining marks are the vowels of Hindi and Thai.
std::string slug(std::string_view words, bool with_marks = true);

}  // namespace sponno
