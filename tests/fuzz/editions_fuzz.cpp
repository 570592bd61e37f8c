#include "fuzz.h"
#include "scene/editions.h"
#include "scene/troop_type.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    // Every path leads to the input, so that it can extend itself.
    const LoadedEdition loaded =
        load_edition("club.yaml", [&](const std::string&) { return FileContents{std::string(as_text(data, size))}; });
    require((loaded.edition != nullptr) != has_errors(loaded.diagnostics), "there is an edition or an error");
    require_printable(loaded.diagnostics);
    if (!loaded.edition) return 0;
    for (const Troop& troop : loaded.edition->troops) {
        for (const Scale scale : {Scale::mm15, Scale::mm25}) {
            const Size base = base_size({troop.code, 'F'}, *loaded.edition, scale);
            require(base.width >= 1 && base.depth >= 1, "each kind of troops has a base");
            require(units_of(*loaded.edition, scale, Measure::imperial).pace > 0, "a pace has a length");
        }
    }
    return 0;
}
