#include "scene/write_edition.h"

#include <fmt/format.h>

#include "scene/editions.h"
#include "scene/read_wording.h"

namespace sponno {

std::optional<std::string> write_builtin_edition(std::string_view id) {
    const std::shared_ptr<const Edition> edition = builtin_edition(id);
    if (!edition) return std::nullopt;
    std::string text(embedded_file(fmt::format("src/scene/editions/{}.yaml", edition->id)).value_or(""));
    text += fmt::format("\nlanguage: {}\n\ncolours:\n", edition->words.language);
    for (std::size_t i = 0; i < keywords<Tint>.size(); ++i)
        text += fmt::format("  {}: \"#{:06x}\"\n", keywords<Tint>[i], edition -> colours.colours[i]);
    text += "\n# A word in braces is filled in by sponno. It may be moved or left out, but not translated.\nwords:";
    for (const EmbeddedFile& file : builtin_word_files()) {
        text += '\n';
        for (std::string_view rest = file.bytes; !rest.empty();) {
            const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
            (text += line == "\n" ? "" : "  ") += line;
            rest.remove_prefix(line.size());
        }
    }
    return text;
}

}  // namespace sponno
