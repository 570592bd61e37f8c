#include "scene/quantities.h"

#include <catch2/catch.hpp>

#include "scene/editions.h"
#include "scene/troop_type.h"

using namespace sponno;
using Catch::Contains;

TEST_CASE("a length is read in any unit, and a leading zero is not octal") {
    const auto [text, mm] = GENERATE(table<std::string, double>({{"30", 30},
                                                                 {"30 MM", 30},
                                                                 {"30\u00A0mm", 30},
                                                                 {"3cm", 30},
                                                                 {"2in", 50.8},
                                                                 {"2\"", 50.8},
                                                                 {"2\u201D", 50.8},
                                                                 {"60p", 30},
                                                                 {"60 paces", 30},
                                                                 {"1.5bw", 60},
                                                                 {"010", 10},
                                                                 {"090", 90},
                                                                 {"+.5", 0.5},
                                                                 {"\u221212", -12},
                                                                 {"1e3", 1000},
                                                                 {"-100000", -100000}}));
    INFO(text);
    CHECK(parse_length(text, {40, 0.5}).value.value_or(infinity) == Approx(mm));
}

TEST_CASE("a length that could be misread is refused with the reason") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({{"12,5", "ambiguous"},
                                                                         {"1,000mm", "ambiguous"},
                                                                         {".nan", "not a finite"},
                                                                         {"-.inf", "not a finite"},
                                                                         {"1e999", "not a finite"},
                                                                         {"100001", "100,000"},
                                                                         {"10001cm", "100,000"},
                                                                         {"0x10", "not a length"},
                                                                         {"1 000", "not a length"},
                                                                         {"3ft", "not a length"},
                                                                         {"1/2\"", "not a length"},
                                                                         {"--3", "not a length"},
                                                                         {"", "not a length"}}));
    const Quantity length = parse_length(text, {40, 0.5});
    CHECK_FALSE(length.value);
    CHECK_THAT(length.problem, Contains(cause));
}

TEST_CASE("a facing is a bearing or a word") {
    CHECK(parse_facing("45°").value == 45);
    CHECK(parse_facing("-90").value == 270);
    CHECK(parse_facing("360 deg").value == 0);
    CHECK(parse_facing("Down").value == 180);
    CHECK(parse_facing("rigth").hint == "did you mean \"right\"?");
}

TEST_CASE("a troop type is read as players write it") {
    const auto [text, type] = GENERATE(table<std::string, std::string>({{"Wb (F)", "Wb(F)"},
                                                                        {"wb(f)", "Wb(F)"},
                                                                        {"Warband (F)", "Wb(F)"},
                                                                        {"Irr Wb(F)", "Wb(F)"},
                                                                        {"Reg. Blade (Superior)", "Bd(S)"},
                                                                        {"light-horse", "LH(O)"},
                                                                        {"WWG( x )", "WWg(X)"},
                                                                        {"Bg", "Bg(O)"}}));
    CHECK(parse_troop_type(text, *builtin_edition("dbm-3.0")).value_or(TroopType{}).text() == type);
}

TEST_CASE("a mistyped troop type is refused with the likely one") {
    const auto [text, hint] = GENERATE(table<std::string, std::string>({{"Wv(F)", "\"Wb(F)\""},
                                                                        {"WbF", "\"Wb(F)\""},
                                                                        {"Bd(0)", "\"Bd(O)\""},
                                                                        {"Knigts (S)", "\"Kn(S)\""},
                                                                        {"Wb(Q)", "F, I, O, S or X"},
                                                                        {"Wb(F", "in brackets"},
                                                                        {"Tank", "LH, Cv"}}));
    const Edition& edition = *builtin_edition("dbm-3.0");
    CHECK_FALSE(parse_troop_type(text, edition));
    CHECK_THAT(troop_type_hint(text, edition), Contains(hint));
}
