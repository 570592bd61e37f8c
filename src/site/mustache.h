#pragma once

#include <kainjow/mustache.hpp>

#include "site/templates.h"

// For this folder's own use.
namespace sponno {

using TemplateData = kainjow::mustache::data;
using TemplateList = kainjow::mustache::list;
using TemplateObject = kainjow::mustache::object;

/// Text, or false if there is none: the library would take "" as true.
inline TemplateData text_or_false(const std::string& text) { return text.empty() ? TemplateData(false) : text; }

/// The library only ever copies a list, whole, and an index of a thousand scenes is large.
inline TemplateData moved_list(TemplateList&& items) {
    TemplateData list(TemplateData::type::list);
    const_cast<TemplateList&>(list.list_value()) = std::move(items);
    return list;
}

/// Renders a template. An unknown name or partial, or one that includes itself, is a `TemplateError`.
std::string render_template(const Templates& templates, const std::string& name, const TemplateData& data);

}  // namespace sponno
