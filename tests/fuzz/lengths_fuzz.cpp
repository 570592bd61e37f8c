#include "fuzz.h"
#include "scene/quantities.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    const std::string_view text = as_text(data, size);
    for (const Quantity& read : {parse_length(text, {40, 0.5}), parse_number(text), parse_paces(text),
                                 parse_angle(text), parse_facing(text)}) {
        require(read.value.has_value() == read.problem.empty(), "there is a value or a problem");
        require(std::abs(read.value.value_or(0)) <= max_length, "a value is finite and within the limit");
    }
    const double facing = parse_facing(text).value.value_or(0);
    require(facing >= 0 && facing < 360, "a facing is a bearing");
    return 0;
}
