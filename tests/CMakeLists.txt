find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/(browser|leak_suppressions|main)\\.cpp$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
    SPONNO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPONNO_PROGRAM="$<TARGET_FILE:sponno>")
target_link_libraries(test_support PUBLIC sponno_core Catch2::Catch2)
# The tests' own code takes far longer to optimise than to run.
target_compile_options(test_support PUBLIC $<$<CONFIG:Release>:-O0>)
if(Catch2_VERSION VERSION_LESS 3)
    # A name with a semicolon is split in two, and neither half would run or fail.
    set(must_match --warn NoTests)
    target_sources(test_support PRIVATE support/main.cpp)
    set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_include_directories(test_support SYSTEM PUBLIC support/catch2_v3)
    target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
endif()
join_by_folder(test_support)
if(SPONNO_SANITIZE)
    # Property tests take ten times as long there, and a fault of memory shows in few cases.
    target_compile_definitions(test_support PUBLIC SPONNO_FEWER_TRIALS)
endif()
if(CMAKE_BUILD_TYPE MATCHES "^(Release|Sanitize)$")
    set(precompile ON)
    target_precompile_headers(test_support PRIVATE
        <filesystem> <functional> <random> <catch2/catch.hpp> <fmt/format.h> <nlohmann/json.hpp>)
endif()

# Apart from the rest, because cpp-httplib slows the start of every program that links it.
add_library(test_browser STATIC support/browser.cpp)
target_link_libraries(test_browser PUBLIC test_support ${http_library})

# Each folder that holds *_test.cpp files becomes one program, test_<folder>.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE test_folders)
list(REMOVE_DUPLICATES test_folders)
foreach(folder ${test_folders})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support)
    join_by_folder(test_${folder})
    if(precompile)
        target_precompile_headers(test_${folder} REUSE_FROM test_support)
    endif()
    if(sources MATCHES "browser_test\\.cpp")
        target_link_libraries(test_${folder} PRIVATE test_browser)
    endif()
    add_dependencies(test_${folder} sponno)
    catch_discover_tests(test_${folder} TEST_PREFIX "${folder}: " EXTRA_ARGS ${must_match})
endforeach()
