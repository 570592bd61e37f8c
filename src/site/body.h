#pragma once

#include "page/document.h"
#include "site/site.h"

namespace sponno {

/// A page's prose and figures as HTML. `root` leads from the page to the top of the site.
std::string body_html(const Site& site, const Document& document, const std::string& root);

}  // namespace sponno
