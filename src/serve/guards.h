#pragma once

#include "serve/http.h"
#include "yaml/yaml_tree.h"

namespace sponno::serve {

/// Room for the largest scene, however much JSON has to escape.
inline constexpr std::size_t max_body_bytes = 4 * max_file_bytes;
inline constexpr std::size_t max_head_bytes = std::size_t{64} * 1024;

/// Throws `HttpError` unless a request is of a kind that we take, from one of our own pages or from a program on this
/// computer. It looks only at the head, so that it can run before the body is read.
void admit(const HttpRequest& request);

}  // namespace sponno::serve
