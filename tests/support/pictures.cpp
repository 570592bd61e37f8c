#include "support/pictures.h"

#include <sstream>
#include <stdexcept>

#include "support/process.h"
#include "support/temp_folder.h"

namespace sponno::testing {
namespace {

constexpr double pixels_per_mm = 10;

std::string output_of(const std::vector<std::string>& command, std::string_view input) {
    RunResult result = run(command, {.input = std::string(input)});
    if (result.exit_code != 0 || !result.err.empty())
        throw std::runtime_error(command[0] + ": " + result.out.substr(0, 500) + result.err);
    return std::move(result.out);
}

}  // namespace

Raster::Raster(const std::string& ppm) {
    std::istringstream header(ppm.substr(0, 40));
    std::string magic;
    std::size_t height = 0;
    header >> magic >> width_ >> height;
    pixels_ = ppm.substr(ppm.size() - 3 * width_ * height);
}

// By way of a PDF, since pdftoppm writes a format that needs no library to read.
Raster Raster::of_svg(std::string_view svg) { return of_pdf(output_of({"rsvg-convert", "--format=pdf"}, svg)); }

Raster Raster::of_pdf(std::string_view pdf, int page) {
    return Raster(
        output_of({"pdftoppm", "-r", "254", "-f", std::to_string(page), "-l", std::to_string(page), "-"}, pdf));
}

Bounds Raster::extent_of(Colour colour) const {
    Bounds extent;
    for (std::size_t i = 0; i < pixels_.size() / 3; ++i) {
        int difference = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const auto wanted = static_cast<int>((colour.rgb >> (16 - 8 * channel)) & 0xff);
            difference += std::abs(static_cast<unsigned char>(pixels_[3 * i + channel]) - wanted);
        }
        if (difference > 9) continue;
        const std::size_t row = i / width_;
        const Point corner{static_cast<double>(i % width_), static_cast<double>(row)};
        extent.add(corner * (1 / pixels_per_mm));
        extent.add((corner + Point{1, 1}) * (1 / pixels_per_mm));
    }
    return extent;
}

double Raster::grey_at(Point mm) const {
    const std::size_t at =
        3 * (static_cast<std::size_t>(mm.y * pixels_per_mm) * width_ + static_cast<std::size_t>(mm.x * pixels_per_mm));
    const auto channel = [&](std::size_t i) { return static_cast<unsigned char>(pixels_.at(at + i)); };
    return 0.299 * channel(0) + 0.587 * channel(1) + 0.114 * channel(2);
}

std::string text_of_pdf(std::string_view pdf, int page) {
    std::istringstream found(
        output_of({"pdftotext", "-raw", "-f", std::to_string(page), "-l", std::to_string(page), "-", "-"}, pdf));
    std::string text;
    for (std::string word; found >> word;) text += word + ' ';
    return text;
}

std::string inspect_pdf(std::string_view pdf, std::vector<std::string> command) {
    const TempFolder folder;
    folder.write("file.pdf", pdf);
    command.push_back(folder / "file.pdf");
    return output_of(command, "");
}

std::vector<Text> texts_of(const Drawing& drawing) {
    std::vector<Text> texts;
    for (const Drawing::Item& item : drawing.items) {
        if (const Text* text = std::get_if<Text>(&item)) texts.push_back(*text);
    }
    return texts;
}

std::string words_of(const Drawing& drawing) {
    std::string words;
    for (const Text& text : texts_of(drawing)) words += text.text + ' ';
    return words;
}

}  // namespace sponno::testing
