find_package(Catch2 2.13 REQUIRED)
include(Catch)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/browser\\.cpp$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
    SPONNO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPONNO_PROGRAM="$<TARGET_FILE:sponno>")
target_link_libraries(test_support PUBLIC sponno_core Catch2::Catch2)
# The tests' own code takes far longer to optimise than to run.
target_compile_options(test_support PUBLIC $<$<CONFIG:Release>:-O1>)

# Apart from the rest, because cpp-httplib slows the start of every program that links it.
add_library(test_browser STATIC support/browser.cpp)
target_link_libraries(test_browser PUBLIC test_support PkgConfig::HTTP)

# Each folder that holds *_test.cpp files becomes one program, test_<folder>.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE test_folders)
list(REMOVE_DUPLICATES test_folders)
foreach(folder ${test_folders})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support)
    if(sources MATCHES "browser_test\\.cpp")
        target_link_libraries(test_${folder} PRIVATE test_browser)
    endif()
    add_dependencies(test_${folder} sponno)
    catch_discover_tests(test_${folder} TEST_PREFIX "${folder}: ")
endforeach()
