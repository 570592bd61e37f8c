#pragma once

#include <map>
#include <stdexcept>
#include <string>

namespace sponno {

/// The files that give a site its look, by name. The .html ones are Mustache; the rest are copied to the site.
using Templates = std::map<std::string, std::string>;

Templates builtin_templates();

bool is_mustache(const std::string& name);

/// A fault in a template.
class TemplateError : public std::runtime_error {
public:
    TemplateError(std::string name, std::size_t offset, const std::string& message)
        : std::runtime_error(message), name_(std::move(name)), offset_(offset) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    /// In bytes, or `npos` if it is not known.
    [[nodiscard]] std::size_t offset() const { return offset_; }

private:
    std::string name_;
    std::size_t offset_;
};

}  // namespace sponno
