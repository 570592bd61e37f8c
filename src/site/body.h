#pragma once

#include "page/document.h"
#include "site/templates.h"

namespace sponno {

/// A page's prose and figures as HTML. `root` leads from the page to the top of the site.
std::string body_html(const Templates& templates, const Document& document, const std::string& root);

}  // namespace sponno
