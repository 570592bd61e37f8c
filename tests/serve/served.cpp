#include "serve/served.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "support/waiting.h"

namespace sponno::testing {
namespace {

std::vector<std::string> serve_command(const TempFolder& folder) {
    std::filesystem::create_directory(folder / "scenes");
    return {SPONNO_PROGRAM, "serve", folder / "scenes", "--port", "0"};
}

}  // namespace

std::string Answer::at(const std::string& pointer) const {
    if (status != 200) throw std::runtime_error(head + body);
    const nlohmann::json value = nlohmann::json::parse(body).at(nlohmann::json::json_pointer(pointer));
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string json(const std::string& text) { return nlohmann::json(text).dump(); }

Served::Served()
    : server_(serve_command(folder), {.folder = folder.path()}), port_(printed_port(server_, "127.0.0.1:")) {}

std::string Served::url(const std::string& path) const { return "http://127.0.0.1:" + std::to_string(port_) + path; }

Answer Served::send(const std::string& bytes) const {
    const int connection = ::socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
    std::string reply;
    if (::connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
        ::send(connection, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        std::array<char, 16384> buffer{};
        for (ssize_t count = 0; (count = ::recv(connection, buffer.data(), buffer.size(), 0)) > 0;) {
            reply.append(buffer.data(), static_cast<std::size_t>(count));
        }
    }
    ::close(connection);
    const std::size_t gap = reply.find("\r\n\r\n");
    if (gap == std::string::npos) throw std::runtime_error("the server did not answer\n" + server_.err());
    return {std::stoi(reply.substr(reply.find(' '))), reply.substr(0, gap + 2), reply.substr(gap + 4)};
}

Answer Served::request(const std::string& method, const std::string& path, std::string headers,
                       const std::string& body) const {
    if (headers.find("Host:") == std::string::npos) headers += "Host: 127.0.0.1:" + std::to_string(port_) + "\r\n";
    return send(method + ' ' + path + " HTTP/1.1\r\n" + headers + "\r\n" + body);
}

Answer Served::call(const std::string& name, const std::string& body, const std::string& headers) const {
    return request(
        "POST", "/_editor/api/" + name,
        headers + "Content-Type: application/json\r\nContent-Length: " + std::to_string(body.size()) + "\r\n", body);
}

Answer Served::open(const std::string& file) const { return call("open", nlohmann::json{{"file", file}}.dump()); }

Answer Served::save(const std::string& file, const std::string& text, const std::string& version) const {
    return call("save", nlohmann::json{{"file", file}, {"text", text}, {"version", version}}.dump());
}

Answer Served::attempt(const std::string& text, std::string edit) const {
    std::replace(edit.begin(), edit.end(), '\'', '"');
    return call("view", R"({"file": "", "text": )" + json(text) + R"(, "edit": {)" + edit + "}}");
}

std::string Served::edited(const std::string& text, const std::string& edit) const {
    const Answer answer = attempt(text, edit);
    if (!answer.at("/refusal").empty()) throw std::runtime_error(answer.at("/refusal"));
    return answer.at("/text");
}

}  // namespace sponno::testing
