#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sponno {

/// The known word that `word` is most likely a slip for, if any is near. The first listed wins a tie.
std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string_view>& known);

/// `did you mean "facing"?`, or nothing if no known word is near. `known` is any range of strings.
template <typename Words>
std::string did_you_mean(std::string_view word, const Words& known) {
    const auto nearest = nearest_word(word, std::vector<std::string_view>(std::begin(known), std::end(known)));
    return nearest ? "did you mean \"" + *nearest + "\"?" : std::string();
}

/// "a, b or c".
std::string list_of_choices(const std::vector<std::string_view>& words);

/// Whether two keys or keywords are the same but for letter case and the choice of `_`, `-` or a space.
bool same_word(std::string_view a, std::string_view b);

/// A name with its letter case and the composition of its accents ironed out, for matching loosely.
std::string folded(std::string_view name);

/// A name with each accent joined to its letter, as it is typed. A Mac stores the two apart in the names of files.
std::string composed(std::string_view name);
std::string decomposed(std::string_view name);

}  // namespace sponno
