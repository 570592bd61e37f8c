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
option(SPONNO_JOINED "Compile the files of each folder as one, which is quicker for a whole build" ON)
option(SPONNO_WERROR "Treat warnings as errors" OFF)
option(SPONNO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPONNO_FUZZ "Build the fuzzers; needs clang, and is meant to go with SPONNO_SANITIZE" OFF)

# Fused multiply-add would let a verdict or a figure's bytes differ between processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
# At -O3, GCC 12 and 14 give these falsely from within std::string and std::optional.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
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

# Sets `result` to the .cpp files in some folders of src/.
function(sources_in result)
    list(TRANSFORM ARGN REPLACE ".+" "src/\\0/*.cpp")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Most of a compiler's time goes on the libraries' headers. This has it read them once for each folder of some targets.
function(join_by_folder)
    foreach(target ${ARGN})
        set_target_properties(${target} PROPERTIES UNITY_BUILD ${SPONNO_JOINED} UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        foreach(source ${sources})
            cmake_path(ABSOLUTE_PATH source)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME name)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
        endforeach()
    endforeach()
endfunction()

# Editions, wording and templates are compiled in, so the program needs no data files.
set(embedded_patterns src/*.json src/*.yaml)
if(NOT EMSCRIPTEN)
    list(PREPEND embedded_patterns templates/*)
endif()
file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${embedded_patterns})
list(FILTER embedded_files EXCLUDE REGEX "^(src|templates)/web/|/node_modules/")
set(embedded_source ${PROJECT_BINARY_DIR}/generated/embedded_files.cpp)
add_custom_command(
    OUTPUT ${embedded_source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded_source} "-DFILES=${embedded_files}" -P src/embedded/embed.cmake
    DEPENDS ${embedded_files} src/embedded/embed.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

# The first two libraries build for the browser too. They see only `portable_libraries`: no threads, GLib, Cairo or Pango.
sources_in(engine_sources geometry model rules solver)
add_library(sponno_engine STATIC ${engine_sources})
target_include_directories(sponno_engine PUBLIC src)
target_link_libraries(sponno_engine PUBLIC portable_libraries)

# Whoever links this supplies drawing/shaping.h and drawing/wrap.h.
sources_in(portable_sources yaml scene report drawing figure editor)
add_library(sponno_portable STATIC ${portable_sources} ${embedded_source})
target_compile_definitions(sponno_portable PUBLIC SPONNO_VERSION="${PROJECT_VERSION}")
target_link_libraries(sponno_portable PUBLIC sponno_engine)
join_by_folder(sponno_engine sponno_portable)

add_library(portable_libraries INTERFACE)
if(EMSCRIPTEN)
    include(src/web/web.cmake)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET yaml-cpp libutf8proc)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET cairo cairo-ft pangocairo pangoft2 harfbuzz fontconfig)
pkg_check_modules(PARSING REQUIRED IMPORTED_TARGET md4c md4c-html glib-2.0)
pkg_check_modules(PHOTOS REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)
# cpp-httplib comes with a pkg-config file or with a CMake package, according to how it was built.
pkg_check_modules(HTTP IMPORTED_TARGET cpp-httplib)
if(HTTP_FOUND)
    set(http_library PkgConfig::HTTP)
    # Its header calls OpenSSL too, which that file lists only for static linking.
    if(crypto IN_LIST HTTP_STATIC_LIBRARIES)
        list(APPEND http_library crypto)
    endif()
else()
    find_package(httplib REQUIRED)
    set(http_library httplib::httplib)
endif()
target_link_libraries(portable_libraries INTERFACE fmt::fmt PkgConfig::TEXT)
target_link_libraries(sponno_engine PRIVATE Boost::headers)

sources_in(core_sources fonts render page site handout project)
add_library(sponno_core STATIC ${core_sources})
include(src/fonts/fonts.cmake)
target_link_libraries(sponno_core PUBLIC sponno_portable Threads::Threads PkgConfig::DRAWING PkgConfig::PARSING
                      PRIVATE PkgConfig::PHOTOS)
# fonts/ measures text for the library below it, so the linker must go round them more than once.
target_link_libraries(sponno_portable INTERFACE $<LINK_ONLY:sponno_core>)
set_target_properties(sponno_core PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)
if(SPONNO_SANITIZE)
    target_sources(sponno_core INTERFACE ${PROJECT_SOURCE_DIR}/tests/support/leak_suppressions.cpp)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(sponno ${cli_sources})
target_link_libraries(sponno PRIVATE sponno_core)

# The editor's server is a program of its own, so that no other command pays for loading cpp-httplib and OpenSSL.
file(GLOB serve_sources CONFIGURE_DEPENDS src/serve/*.cpp)
add_executable(sponno-serve ${serve_sources})
target_link_libraries(sponno-serve PRIVATE sponno_core ${http_library})
add_dependencies(sponno sponno-serve)

if(SPONNO_SANITIZE)
    # The tests spend their time in the engine. Optimising the rest would take longer than it saved.
    target_compile_options(sponno_engine PRIVATE -O1)
endif()
join_by_folder(sponno_core sponno sponno-serve)

add_custom_target(programs DEPENDS sponno sponno-serve)

include(src/packaging/origin.cmake)
include(src/packaging/install.cmake)

if(SPONNO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
# The benchmarks and fuzzers are compiled with the tests, so that they keep compiling; once is enough for that.
if(SPONNO_BENCH OR (SPONNO_TESTS AND NOT SPONNO_SANITIZE))
    add_subdirectory(tests/bench)
endif()
if(SPONNO_FUZZ OR (SPONNO_TESTS AND NOT SPONNO_SANITIZE))
    add_subdirectory(tests/fuzz)
endif()
