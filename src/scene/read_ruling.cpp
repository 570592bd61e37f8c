#include "scene/keys.h"
#include "scene/scene_reader.h"

namespace sponno {

std::optional<Ruling> read_ruling(const YamlNode* node, Problems& problems) {
    if (node == nullptr) return std::nullopt;
    constexpr auto choices = word_list("legal", "illegal", "none");
    constexpr std::array verdicts{Verdict::legal, Verdict::illegal, Verdict::unjudged};
    if (!node->is_map()) {
        const auto index = read_choice(node, "ruling", choices, problems);
        return index ? std::optional(Ruling{verdicts[*index]}) : std::nullopt;
    }
    const Fields fields(*node, "a ruling", keys::ruling, problems);
    const YamlNode* verdict = fields.required("verdict", "write legal or illegal");
    const auto index = read_choice(verdict, "verdict", Words(choices).first(2), problems);
    return Ruling{verdicts[index.value_or(0)], read_text(fields["because"], problems).value_or(""),
                  read_text(fields["page"], problems).value_or("")};
}

}  // namespace sponno
