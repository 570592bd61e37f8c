cmake_minimum_required(VERSION 3.25)
project(sponno VERSION 1.0.0 DESCRIPTION "Checked, true-scale diagrams for the wargame DBM" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(SPONNO_TESTS "Build the tests" OFF)
option(SPONNO_BENCH "Build the benchmarks" OFF)
option(SPONNO_WERROR "Treat warnings as errors" OFF)
option(SPONNO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPONNO_FUZZ "Build the fuzzers; needs clang, and is meant to go with SPONNO_SANITIZE" OFF)

# Fused multiply-add would let a verdict or a figure's bytes differ between processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
# At -O3, GCC 12 gives both of these falsely from within std::string and std::optional.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options("$<$<CONFIG:Release>:-Wno-restrict;-Wno-maybe-uninitialized>")
endif()
if(SPONNO_WERROR)
    add_compile_options(-Werror)
endif()
if(SPONNO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(SPONNO_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET cairo cairo-ft pangocairo pangoft2 fontconfig)
pkg_check_modules(PARSING REQUIRED IMPORTED_TARGET yaml-cpp md4c md4c-html glib-2.0)
pkg_check_modules(HTTP REQUIRED IMPORTED_TARGET cpp-httplib)

# Editions and templates are compiled in, so the program needs no data files.
file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     templates/* src/*.json)
set(embedded_source ${PROJECT_BINARY_DIR}/generated/embedded_files.cpp)
add_custom_command(
    OUTPUT ${embedded_source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded_source} "-DFILES=${embedded_files}" -P src/embedded/embed.cmake
    DEPENDS ${embedded_files} src/embedded/embed.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

# The built-in editions are parsed now, rather than at the start of every run.
set(yaml_sources decode diagnostic source_text suggest yaml_syntax yaml_tree)
list(TRANSFORM yaml_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/yaml/\\0.cpp")
add_library(sponno_yaml OBJECT ${yaml_sources})
target_include_directories(sponno_yaml PUBLIC src)
target_link_libraries(sponno_yaml PUBLIC fmt::fmt PkgConfig::PARSING)
add_executable(pack_yaml src/yaml/tools/pack_yaml.cpp)
target_link_libraries(pack_yaml PRIVATE sponno_yaml)
file(GLOB edition_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/scene/editions/*.yaml)
set(packed_source ${PROJECT_BINARY_DIR}/generated/packed_yaml.cpp)
set(packed_includes "")
foreach(edition ${edition_files})
    cmake_path(GET edition FILENAME name)
    set(table ${PROJECT_BINARY_DIR}/generated/${name}.inc)
    add_custom_command(
        OUTPUT ${table}
        COMMAND pack_yaml ${edition} < ${edition} > ${table}
        DEPENDS pack_yaml ${edition}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        VERBATIM)
    list(APPEND packed_tables ${table})
    string(APPEND packed_includes "#include \"${name}.inc\"\n")
endforeach()
file(CONFIGURE OUTPUT ${packed_source} CONTENT [[
#include "yaml/packed_yaml.h"
std::span<const sponno::PackedNode> sponno::packed_yaml(std::string_view path) {
${packed_includes}    return {};
}
]])
set_source_files_properties(${packed_source} PROPERTIES OBJECT_DEPENDS "${packed_tables}")

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/src/(cli|serve|yaml/tools)/[^/]*$")
list(REMOVE_ITEM core_sources ${yaml_sources})
add_library(sponno_core STATIC ${core_sources} $<TARGET_OBJECTS:sponno_yaml> ${embedded_source} ${packed_source})
target_include_directories(sponno_core PUBLIC src)
target_compile_definitions(sponno_core PUBLIC SPONNO_VERSION="${PROJECT_VERSION}")
target_link_libraries(sponno_core PUBLIC fmt::fmt Threads::Threads PkgConfig::DRAWING PkgConfig::PARSING
                      PRIVATE Boost::headers)
if(SPONNO_SANITIZE)
    target_sources(sponno_core INTERFACE ${PROJECT_SOURCE_DIR}/tests/support/leak_suppressions.cpp)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(sponno ${cli_sources})
target_link_libraries(sponno PRIVATE sponno_core ${CMAKE_DL_LIBS})

# The editor's server is a program of its own, so that no other command pays for loading cpp-httplib and OpenSSL.
file(GLOB serve_sources CONFIGURE_DEPENDS src/serve/*.cpp)
add_executable(sponno-serve ${serve_sources})
target_link_libraries(sponno-serve PRIVATE sponno_core PkgConfig::HTTP)
add_dependencies(sponno sponno-serve)

add_custom_target(programs DEPENDS sponno sponno-serve)

include(src/packaging/install.cmake)

if(SPONNO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SPONNO_TESTS OR SPONNO_BENCH)
    add_subdirectory(tests/bench)
endif()
if(SPONNO_TESTS OR SPONNO_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
