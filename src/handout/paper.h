#pragma once

namespace sponno {

enum class Paper { a4, letter };

}  // namespace sponno
