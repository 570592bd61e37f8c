#pragma once

namespace sponno {

/// Where something is written in its file, counted from 1.
struct TextPlace {
    int line = 0;
    int column = 0;
};

}  // namespace sponno
