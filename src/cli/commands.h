#pragma once

#include <memory>

#include "cli/arguments.h"
#include "cli/console.h"
#include "report/checked_scene.h"

namespace sponno {

Status run_check(const Arguments& arguments, Console& console);
Status run_explain(const Arguments& arguments, Console& console);
Status run_solve(const Arguments& arguments, Console& console);
Status run_options(const Arguments& arguments, Console& console);
Status run_render(const Arguments& arguments, Console& console);
Status run_build(const Arguments& arguments, Console& console);
Status run_init(const Arguments& arguments, Console& console);
Status run_edition(const Arguments& arguments, Console& console);
/// Hands the process over to the editor's server.
[[noreturn]] void run_serve(const Arguments& arguments);

/// The edition that `--rules` names, or null without that option.
std::shared_ptr<const Edition> chosen_rules(const Arguments& arguments, Console& console);

/// For a command whose paths all turned out to be editions.
inline constexpr const char* only_editions = "no scene was given, only an edition of the rules";

}  // namespace sponno
