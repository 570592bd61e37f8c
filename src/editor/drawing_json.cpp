#include "editor/drawing_json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace sponno::editor {
namespace {

using Json = nlohmann::json;

double to_hundredths(double mm) { return std::round(mm * 100) / 100; }

std::string colour_text(Colour colour) {
    return fmt::format("#{:06x}{:02x}", colour.rgb, std::lround(colour.opacity * 255));
}

Json item_json(const Shape& shape) {
    std::string path;
    for (const Contour& contour : shape.contours) {
        char command = 'M';
        for (const Point point : contour.points) {
            fmt::format_to(std::back_inserter(path), "{}{} {}", command, to_hundredths(point.x),
                           to_hundredths(point.y));
            command = 'L';
        }
        if (contour.closed && !contour.points.empty()) path += 'Z';
    }
    Json item;
    item["path"] = std::move(path);
    if (shape.fill) item["fill"] = colour_text(*shape.fill);
    if (const std::optional<Pen>& pen = shape.pen) {
        item["stroke"] = colour_text(pen->colour);
        item["width"] = pen->width;
        if (pen->dash > 0) item["dash"] = {pen->dash, pen->space};
        if (pen->round) item["round"] = true;
    }
    return item;
}

Json item_json(const Text& text) {
    Json item;
    item["text"] = text.text;
    item["at"] = {to_hundredths(text.at.x), to_hundredths(text.at.y)};
    item["angle"] = text.angle;
    item["size"] = to_hundredths(text.font.em());
    item["bold"] = text.font.bold;
    item["fill"] = colour_text(text.colour);
    return item;
}

}  // namespace

Json point_json(Point point) { return Json::array({point.x, point.y}); }

Json points_json(const std::vector<Point>& points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(point_json(point));
    return list;
}

Json items_json(const Drawing& drawing) {
    Json items = Json::array();
    for (const Drawing::Item& item : drawing.items) {
        items.push_back(std::visit([](const auto& each) { return item_json(each); }, item));
    }
    return items;
}

}  // namespace sponno::editor
