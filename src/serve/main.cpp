#include <fmt/format.h>

#include <charconv>
#include <csignal>
#include <cstdio>

#include "serve/http_server.h"
#include "serve/routes.h"

namespace sponno::serve {
namespace {

/// Tried first when no port is given, so that a bookmark or an open page still works the next time.
constexpr int usual_port = 8340;
constexpr int last_port = 65535;

struct Arguments {
    FilePath source;
    std::optional<int> port;
};

/// `sponno serve` has already dealt with defaults and help.
Arguments read_arguments(const std::vector<std::string_view>& words) {
    if (words.size() == 1 && !words[0].starts_with("--")) return {words[0]};
    if (words.size() == 3 && words[1] == "--port") {
        int port = -1;
        const auto parsed = std::from_chars(words[2].begin(), words[2].end(), port);
        if (parsed.ptr == words[2].end() && port >= 0 && port <= last_port) return {words[0], port};
    }
    throw std::runtime_error("run it as: sponno serve [SOURCE] [--port N]");
}

void run(const Arguments& arguments) {
    if (!real_disk().is_folder(arguments.source)) {
        throw std::runtime_error(
            fmt::format("{} is not a folder; name the one that holds your scenes, or make one with \"sponno init\"",
                        arguments.source.string()));
    }
    SceneStore folder(real_disk(), arguments.source);
    LiveSite site(folder);
    HttpServer server([&](const HttpRequest& request) { return route(request, folder, site); });
    int port = server.bind(arguments.port.value_or(usual_port));
    if (port == 0 && !arguments.port) port = server.bind(0);
    if (port == 0) {
        throw std::runtime_error(fmt::format("port {} is in use or not allowed; try another, or --port 0 for any",
                                             arguments.port.value_or(usual_port)));
    }
    write_standard_output(
        fmt::format("The editor: http://127.0.0.1:{0}{1}\n"
                    "The site:   http://127.0.0.1:{0}/\n"
                    "Open either in a browser on this computer. Scenes are saved in {2}. Ctrl+C stops.\n",
                    port, editor_route, arguments.source.string()));
    server.run();
}

}  // namespace
}  // namespace sponno::serve

int main(int count, char** words) {
    std::signal(SIGPIPE, SIG_IGN);
    try {
        sponno::serve::run(sponno::serve::read_arguments({words + 1, words + count}));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "sponno: error: %s\n", error.what());
        return 2;
    }
}
