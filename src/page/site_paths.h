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

inline std::string page(std::string_view name) { return std::string(name) + ".html"; }
inline std::string handout(std::string_view name) { return std::string(handouts).append(name).append(".pdf"); }
inline std::string figure(std::string_view name, std::string_view extension) {
    return std::string(figures).append(name).append(extension);
}

}  // namespace sponno::site_path
