#include "render/pdf_reader.h"

#include <algorithm>
#include <charconv>

#include "drawing/drawing_error.h"

namespace sponno {
namespace {

constexpr auto nowhere = std::string_view::npos;

void require(bool sound) {
    if (!sound) throw DrawingError("a PDF is damaged, or was not made by sponno");
}

/// What follows the first `mark`.
std::string_view after(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    require(at != nowhere);
    return text.substr(at + mark.size());
}

PdfReader::Object read_object(std::string_view text) {
    text = after(text, "obj\n");
    const std::size_t end = text.rfind("\nendobj");
    require(end != nowhere);
    text = text.substr(0, end);
    if (!text.ends_with("endstream")) return {text, {}};
    const std::size_t stream = text.find("stream\n");
    require(stream != nowhere);
    return {text.substr(0, stream), text.substr(stream)};
}

}  // namespace

PdfReader::PdfReader(std::string_view bytes) {
    const std::size_t pointer = bytes.rfind("startxref");
    require(pointer != nowhere);
    std::string_view rest = after(bytes.substr(pointer), "startxref");
    const std::size_t table = take_number(rest);
    require(table < pointer);
    rest = after(bytes.substr(table), "xref\n0");
    const std::size_t count = take_number(rest);
    require(count < rest.size());

    std::vector<std::pair<std::size_t, std::size_t>> starts;
    for (std::size_t number = 0; number < count; ++number) {
        const std::size_t offset = take_number(rest);
        take_number(rest);
        require(rest.size() > 2 && offset < table);
        if (rest[1] == 'n') starts.emplace_back(offset, number);
        rest.remove_prefix(2);
    }
    std::sort(starts.begin(), starts.end());
    objects_.resize(count);
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const auto [offset, number] = starts[i];
        const std::size_t end = i + 1 < starts.size() ? starts[i + 1].first : table;
        objects_[number] = read_object(bytes.substr(offset, end - offset));
    }

    catalog_ = required_reference(rest, "/Root ");
    std::string_view kids = bracketed(object(required_reference(catalog(), "/Pages ")).value, "/Kids", '[', ']');
    for (; kids.find('R') != nowhere; kids = after(kids, "R")) pages_.push_back(take_number(kids));
}

const PdfReader::Object& PdfReader::object(std::size_t number) const {
    require(number < objects_.size());
    return objects_[number];
}

std::optional<std::size_t> PdfReader::reference(std::string_view dictionary, std::string_view key) {
    if (dictionary.find(key) == nowhere) return std::nullopt;
    return required_reference(dictionary, key);
}

std::size_t PdfReader::required_reference(std::string_view dictionary, std::string_view key) {
    std::string_view value = after(dictionary, key);
    return take_number(value);
}

std::string_view PdfReader::bracketed(std::string_view dictionary, std::string_view key, char open, char close) {
    const std::string_view inside = after(after(dictionary, key), {&open, 1});
    return inside.substr(0, inside.find(close));
}

std::size_t PdfReader::take_number(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    require(error == std::errc{});
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

}  // namespace sponno
