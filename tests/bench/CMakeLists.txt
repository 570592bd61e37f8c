# Each NAME_bench.cpp is a program that prints its own results.
file(GLOB bench_sources CONFIGURE_DEPENDS *_bench.cpp)
set(bench_programs)
foreach(source ${bench_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_include_directories(${name} PRIVATE ..)
    target_link_libraries(${name} PRIVATE sponno_core)
    list(APPEND bench_programs $<TARGET_FILE:${name}>)
endforeach()

add_executable(peers peers.cpp)
target_include_directories(peers PRIVATE ..)
target_link_libraries(peers PRIVATE sponno_core)

add_custom_target(bench
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/speed.sh $<TARGET_FILE:sponno> $<TARGET_FILE:peers> ${bench_programs}
    USES_TERMINAL VERBATIM)

# A drag is timed in a browser, against the real server.
target_sources(drag_bench PRIVATE ../support/browser.cpp ../support/process.cpp ../support/temp_folder.cpp)
target_compile_definitions(drag_bench PRIVATE SPONNO_PROGRAM="$<TARGET_FILE:sponno>")
target_link_libraries(drag_bench PRIVATE ${http_library})
add_dependencies(drag_bench sponno)
