#pragma once

#include <string>
#include <string_view>

/// Where things are in a built site, from its top. A `name` is a page's or a scene's, as in `Document`.
namespace sponno::site_path {

inline constexpr std::string_view home_name = "index";
inline constexpr std::string_view figures = "figures/";
inline constexpr std::string_view handouts = "handouts/";
inline constexpr const char* home = "index.html";
inline constexpr const char* rule_index = "rule-index.html";
inline constexpr const char* booklet = "booklet.pdf";
inline constexpr const char* summary = "rules-summary.pdf";
inline constexpr const char* table = "sponno.html";

inline std::string page(std::string_view name) { return std::string(name) + ".html"; }
inline std::string handout(std::string_view name) { return std::string(handouts).append(name).append(".pdf"); }
/// A page's second handout, of the `size` that its first is not: "true" or "fit".
inline std::string handout(std::string_view name, std::string_view size) {
    return handout(std::string(name).append(".").append(size));
}
inline std::string figure(std::string_view name, std::string_view extension) {
    return std::string(figures).append(name).append(extension);
}

/// The way from a file back to the top of the site.
inline std::string root_of(std::string_view file) {
    std::string root;
    for (const char each : file) root += each == '/' ? "../" : "";
    return root;
}

}  // namespace sponno::site_path
