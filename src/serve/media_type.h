#pragma once

#include <map>
#include <string>

#include "page/address.h"

namespace sponno::serve {

/// The Content-Type of a file, by its name.
inline std::string media_type(std::string_view file) {
    static const std::map<std::string, std::string> types{
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".yaml", "text/plain; charset=utf-8"},
        {".yml", "text/plain; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".pdf", "application/pdf"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},
        {".gif", "image/gif"},
        {".webp", "image/webp"},
    };
    const auto found = types.find(extension_of(file));
    return found != types.end() ? found->second : "application/octet-stream";
}

}  // namespace sponno::serve
