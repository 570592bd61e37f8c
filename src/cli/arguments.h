#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace sponno {

/// The command line. An option that was not given is empty, unless it has a default here.
struct Arguments {
    std::string command;
    std::vector<std::string> paths;
    std::string source = "scenes";
    std::string output;
    std::string format = "text";
    std::string rules;
    std::string type;
    std::optional<std::string> figure;
    std::optional<double> dpi;
    std::string legend;
    std::optional<int> columns;
    std::string units;
    std::string lettering;
    std::string element;
    std::string paper = "a4";
    std::string size = "true";
    std::string table;
    std::string templates;
    std::optional<int> port;
    unsigned jobs = 1;
    bool check = false;
    bool force = false;
    bool redraw = false;
    bool quiet = false;
};

/// A request that cannot be carried out, in words for the user.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Gives nothing if the help or the version was asked for, and has been printed.
std::optional<Arguments> parse_arguments(int count, const char* const* words);

}  // namespace sponno
