#include "page/address.h"

#include <glib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "yaml/suggest.h"

namespace sponno {
namespace {

using GlibText = std::unique_ptr<char, decltype(&g_free)>;

}  // namespace

std::string scheme_of(std::string_view address) {
    std::string scheme;
    for (const char each : address) {
        // A browser drops control characters and spaces before it looks for the scheme.
        if (static_cast<unsigned char>(each) <= ' ') continue;
        if (each == ':') return scheme;
        if (!g_ascii_isalnum(each) && each != '+' && each != '-' && each != '.') break;
        scheme += g_ascii_tolower(each);
    }
    return {};
}

std::string percent_encoded(std::string_view path) {
    return GlibText(g_uri_escape_string(std::string(path).c_str(), "/", FALSE), g_free).get();
}

std::string percent_decoded(std::string_view text) {
    const std::string encoded(text);
    const GlibText decoded(g_uri_unescape_string(encoded.c_str(), nullptr), g_free);
    return decoded ? decoded.get() : encoded;
}

std::optional<std::string> path_beside(std::string_view from, std::string_view relative) {
    std::string whole = std::string(from.substr(0, from.size() - base_name(from).size())).append(relative);
    std::replace(whole.end() - static_cast<std::ptrdiff_t>(relative.size()), whole.end(), '\\', '/');
    if (relative.starts_with('/') || relative.starts_with('\\')) return std::nullopt;
    std::vector<std::string_view> parts;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
        if (part == "..") {
            if (parts.empty()) return std::nullopt;
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    std::string path;
    for (const std::string_view part : parts) path.append(path.empty() ? "" : "/").append(part);
    return composed(path);
}

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string extension_of(std::string_view path) {
    const std::string_view name = base_name(path);
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || name == "..") return {};
    std::string extension(name.substr(dot));
    for (char& letter : extension) letter = g_ascii_tolower(letter);
    return extension;
}

std::string without_extension(std::string_view path) {
    return std::string(path.substr(0, path.size() - extension_of(path).size()));
}

bool has_yaml_extension(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension == ".yaml" || extension == ".yml";
}

bool has_markdown_extension(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension == ".md" || extension == ".markdown";
}

std::string slug(std::string_view words, bool with_marks) {
    const GlibText valid(g_utf8_make_valid(std::string(words).c_str(), -1), g_free);
    std::string id;
    for (const char* at = valid.get(); *at != 0; at = g_utf8_find_next_char(at, nullptr)) {
        const gunichar code = g_utf8_get_char(at);
        if (code == ' ' || code == '-') {
            id += '-';
        } else if (code == '_' || g_unichar_isalnum(code) || (with_marks && g_unichar_ismark(code))) {
            std::array<char, 6> bytes{};
            id.append(bytes.data(), g_unichar_to_utf8(g_unichar_tolower(code), bytes.data()));
        }
    }
    return id;
}

}  // namespace sponno
