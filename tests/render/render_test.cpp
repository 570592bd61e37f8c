#include "render/render.h"

#include <catch2/catch.hpp>
#include <set>
#include <thread>

#include "render/join.h"
#include "support/pictures.h"

namespace sponno {
namespace {

using Catch::Contains;
using testing::inspect_pdf;
using testing::Raster;
using testing::text_of_pdf;

constexpr Colour blue{0x0000ff};

Drawing sample(const std::string& words) {
    Drawing drawing{80, 50, words, "About " + words};
    drawing.fill(rectangle({10, 20}, 40, 15), blue);
    drawing.line({{5, 5}, {70, 8}}, {{0xff0000, 0.5}, 0.3, 2, 1});
    drawing.add(Text{words, {9}, {5, 45}});
    drawing.add(Text{"tilted", {9, true}, {55, 25}, {}, 30});
    return drawing;
}

/// What stands between each `lead` and the next quote.
std::set<std::string> values_after(const std::string& svg, const std::string& lead) {
    std::set<std::string> values;
    for (std::size_t at = svg.find(lead); at != std::string::npos; at = svg.find(lead, at + 1)) {
        const std::size_t start = at + lead.size();
        values.insert(svg.substr(start, svg.find('"', start) - start));
    }
    return values;
}

std::string all_formats(const Drawing& drawing) {
    return render_svg(drawing) + render_pdf(drawing) + render_png(drawing, 50);
}

}  // namespace

TEST_CASE("a mm of the drawing is a mm of the SVG and of the PDF, on white") {
    const Drawing drawing = sample("Gap");
    for (const Raster& raster : {Raster::of_svg(render_svg(drawing)), Raster::of_pdf(render_pdf(drawing))}) {
        const Bounds box = raster.extent_of(blue);
        CHECK(box.low.x == Approx(10).margin(0.15));
        CHECK(box.low.y == Approx(20).margin(0.15));
        CHECK(box.width() == Approx(40).margin(0.2));
    }
    CHECK_THAT(render_svg(drawing), Contains("width=\"80mm\" height=\"50mm\" viewBox=\"0 0 80 50\"") &&
                                        Contains("<rect width=\"80\" height=\"50\" fill=\"#fff\""));
}

TEST_CASE("the letters of an SVG fall where those of the PDF do") {
    for (const double angle : {0, 30, -90}) {
        Drawing drawing{80, 80};
        drawing.add(Text{"Jég حرس", {30, true}, {20, 50}, blue, angle});
        const Bounds svg = Raster::of_svg(render_svg(drawing)).extent_of(blue);
        const Bounds pdf = Raster::of_pdf(render_pdf(drawing)).extent_of(blue);
        CHECK(distance(svg.low, pdf.low) < 0.3);
        CHECK(distance(svg.high, pdf.high) < 0.3);
    }
}

TEST_CASE("lettering as text holds the words, and falls where the outlines do") {
    Drawing drawing{80, 80};
    drawing.add(Text{"Jég <b>&", {30, true}, {10, 30}, blue, 30});
    const Bounds outlines = Raster::of_svg(render_svg(drawing)).extent_of(blue);
    for (const Lettering lettering : {Lettering::text, Lettering::fitted}) {
        const std::string svg = render_svg(drawing, {lettering});
        CHECK_THAT(svg, Contains(">Jég &lt;b&gt;&amp;</text>") && !Contains("<use"));
        CHECK((svg.find("textLength") != std::string::npos) == (lettering == Lettering::fitted));
        const Bounds text = Raster::of_svg(svg).extent_of(blue);
        CHECK(distance(text.low, outlines.low) < 0.4);
        CHECK(distance(text.high, outlines.high) < 0.4);
    }
}

TEST_CASE("each outline stands once in an SVG, whatever its size and angle") {
    Drawing drawing{80, 80};
    for (int i = 0; i < 20; ++i)
        drawing.add(Text{std::string(1 + i % 3, 'g') + " R", {7.0 + i}, {9, 40}, blue, 5.0 * i});
    CHECK(values_after(render_svg(drawing), "<path id=\"").size() == 2);
}

TEST_CASE("the SVG that is written without Cairo has the same shapes, dashes and opacity") {
    Drawing drawing = sample("Gap");
    drawing.fill(circle({60, 35}, 8), {0x123456, 0.4}, Pen{.colour = {0x008000}, .width = 1, .round = true});
    const Raster cairo = Raster::of_svg(render_svg(drawing, {Lettering::fitted}));
    const Raster plain = Raster::of_svg(write_plain_svg(drawing, {Lettering::fitted}));
    int unlike = 0;
    for (int x = 1; x < 320; ++x) {
        for (int y = 1; y < 200; ++y) {
            const Point at{x / 4.0, y / 4.0};
            if (std::abs(cairo.grey_at(at) - plain.grey_at(at)) > 40) ++unlike;
        }
    }
    CHECK(unlike == 0);
    CHECK(cairo.grey_at({60, 35}) < 200);
}

TEST_CASE("the bytes do not depend on the thread or on what was drawn before") {
    const std::string first = all_formats(sample("Gap"));
    std::vector<std::string> results(4);
    {
        std::vector<std::jthread> threads;
        threads.reserve(results.size());
        for (std::string& result : results) {
            threads.emplace_back([&result] {
                all_formats(sample("Something else, حرس"));
                result = all_formats(sample("Gap"));
            });
        }
    }
    for (const std::string& result : results) CHECK(static_cast<bool>(result == first));
}

TEST_CASE("two SVGs share no id, and each refers only to its own") {
    const std::string first = render_svg(sample("Gap"));
    const std::set<std::string> ids = values_after(first, " id=\"");
    REQUIRE(ids.size() > 5);
    for (const std::string& other : {render_svg(sample("Advance")), render_svg(sample("Gap"), "again")}) {
        const std::set<std::string> own = values_after(other, " id=\"");
        for (const std::string& id : own) CHECK(ids.count(id) == 0);
        for (const std::string& reference : values_after(other, "href=\"#")) CHECK(own.count(reference) == 1);
    }
}

TEST_CASE("markup in a title stays text") {
    const Drawing drawing = sample("<script>&\" (x) \\");
    CHECK_THAT(render_svg(drawing), Contains("&lt;script&gt;&amp;&quot;") && !Contains("<script"));
    CHECK_NOTHROW(Raster::of_svg(render_svg(drawing)));
    CHECK_THAT(inspect_pdf(render_pdf(drawing), {"pdfinfo"}), Contains("<script>&\" (x) \\"));
}

TEST_CASE("a PDF is sound, has no date, asks not to be scaled, and has embedded text that can be copied") {
    const std::string pdf = render_pdf(sample("Légion fit-out Φάλαγξ Дружина"));
    CHECK_THAT(inspect_pdf(pdf, {"qpdf", "--check"}), Contains("PDF Version: 1.6"));
    CHECK_THAT(inspect_pdf(pdf, {"pdfinfo"}), !Contains("Date"));
    CHECK(pdf.find("/PrintScaling /None") != std::string::npos);
    CHECK_THAT(inspect_pdf(pdf, {"pdffonts"}), Contains("LiberationSans") && !Contains(" no "));
    CHECK_THAT(text_of_pdf(pdf), Contains("Légion fit-out Φάλαγξ Дружина"));
}

TEST_CASE("right-to-left text and letters with no glyph make a sound PDF") {
    CHECK_NOTHROW(inspect_pdf(render_pdf(sample("\u200dحرس שלום\u200e a\u00adb e\u0301")), {"qpdf", "--check"}));
}

TEST_CASE("a PNG records its resolution") {
    const std::string png = render_png(sample("Gap"), 254);
    // 800 by 500 pixels, and 10,000 (0x2710) to the metre.
    CHECK(png.substr(16, 8) == std::string("\0\0\x03\x20\0\0\x01\xf4", 8));
    CHECK(png.substr(37, 13) == std::string("pHYs\0\0\x27\x10\0\0\x27\x10\1", 13));
}

TEST_CASE("a PNG too large is refused with a resolution that would do") {
    // 32,000 pixels over 10 m is 81.28 dpi.
    CHECK_THROWS_WITH(render_png(Drawing{10'000, 20}), Contains("--dpi 81 or less"));
}

TEST_CASE("joined PDFs keep their pages, sizes and bookmarks, and are numbered") {
    const std::string first =
        render_pdf(PdfDocument{"One", {sample("alpha"), Drawing{50, 90}}, {{"One", 0, 0}, {"Détail", 2, 1, 10}}});
    const std::string second = render_pdf(sample("beta"));
    CHECK(pdf_page_count(first) == 2);

    const std::vector<PdfPart> parts{{"First", first}, {"Second", second}};
    const std::string joined = join_pdfs("Both", parts, {"Folio", {}, 5, 15});
    CHECK_NOTHROW(inspect_pdf(joined, {"qpdf", "--check"}));
    CHECK_THAT(text_of_pdf(joined, 3), Contains("beta") && Contains("Folio 3") && !Contains("alpha"));
    CHECK(Raster::of_pdf(joined, 3).extent_of(blue).width() == Approx(40).margin(0.2));
    CHECK_THAT(inspect_pdf(joined, {"qpdf", "--json", "--json-key=outlines"}),
               Contains("\"First\"") && Contains("\"Détail\"") && Contains("\"destpageposfrom1\": 2") &&
                   Contains("\"Second\""));
}

TEST_CASE("a PDF that has been cut short is refused") {
    const std::string pdf = render_pdf(sample("Gap"));
    CHECK_THROWS_AS(pdf_page_count(pdf.substr(0, pdf.size() / 2)), DrawingError);
    CHECK_THROWS_AS(pdf_page_count(pdf.substr(pdf.size() / 2)), DrawingError);
}

}  // namespace sponno
