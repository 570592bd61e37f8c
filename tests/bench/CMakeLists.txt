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

# These time the real programs, and a drag in a browser.
foreach(name drag_bench melee_bench)
    target_sources(${name} PRIVATE ../support/process.cpp ../support/temp_folder.cpp)
    target_compile_definitions(${name} PRIVATE SPONNO_PROGRAM="$<TARGET_FILE:sponno>")
    add_dependencies(${name} sponno)
endforeach()
target_sources(drag_bench PRIVATE ../support/browser.cpp)
target_link_libraries(drag_bench PRIVATE ${http_library})
