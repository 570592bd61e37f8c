#include "fuzz.h"
#include "scene/editions.h"
#include "scene/troop_type.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    const Edition& edition = *builtin_edition(default_edition_id);
    const std::string_view text = as_text(data, size);
    if (const auto type = parse_troop_type(text, edition)) {
        require(base_size(*type, edition, Scale::mm15).depth > 0, "a type has a base");
        require(parse_troop_type(type->text(), edition).value_or(TroopType{}).text() == type->text(),
                "a type reads back");
    } else {
        require(!troop_type_hint(text, edition).empty(), "a type that is refused has a hint");
    }
    return 0;
}
