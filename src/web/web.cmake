# The build for the browser, under Emscripten: the engine as WebAssembly, then sponno.html. See docs/table.md.

enable_language(C)

set(SPONNO_LIBRARY_SOURCES ${PROJECT_BINARY_DIR}/libraries CACHE PATH "Where fetch-sources.sh unpacks them")
set(libraries ${SPONNO_LIBRARY_SOURCES})
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/fetch-sources.sh ${libraries} COMMAND_ERROR_IS_FATAL ANY)

# The system's header-only libraries serve as they are, but its C library, which is beside them, must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp fast_float/fast_float.h nlohmann/json.hpp)
    cmake_path(GET header PARENT_PATH name)
    find_path(${name}_include ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${name}_include}/${name} ${headers}/${name} SYMBOLIC)
endforeach()

# Only the search gains enough from speed to be worth the size and the time to compile.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
target_compile_options(sponno_engine PRIVATE -O2)

# Only yaml-cpp's parser: src/yaml builds its own tree.
set(yaml_sources depthguard directives exceptions exp null parser regex_yaml scanner scanscalar scantag scantoken simplekey
    singledocparser stream tag)
list(TRANSFORM yaml_sources REPLACE ".+" "${libraries}/yaml-cpp/src/\\0.cpp")
add_library(web_libraries STATIC ${yaml_sources} ${libraries}/fmtlib/src/format.cc ${libraries}/utf8proc/utf8proc.c)
set_target_properties(web_libraries PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(web_libraries SYSTEM PUBLIC
    ${headers} ${libraries}/fmtlib/include ${libraries}/utf8proc ${libraries}/yaml-cpp/include)
target_compile_definitions(web_libraries PUBLIC BOOST_NO_CXX98_FUNCTION_BASE UTF8PROC_STATIC)
target_compile_options(web_libraries PUBLIC -fwasm-exceptions PRIVATE -w)
target_link_libraries(portable_libraries INTERFACE web_libraries)

sources_in(web_sources web)
list(APPEND web_sources src/handout/fitted_plates.cpp src/handout/plates.cpp src/handout/scene_sheets.cpp
     src/handout/sheets.cpp src/handout/spare_room.cpp)
add_executable(engine ${web_sources})
target_link_libraries(engine PRIVATE sponno_portable)
join_by_folder(engine)
set(imports ${CMAKE_CURRENT_LIST_DIR}/imports.js)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${imports})
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry "SHELL:--js-library ${imports}"
    -sEXPORTED_FUNCTIONS=_answer_request -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sTOTAL_STACK=8MB -Wl,--strip-all)

# The page carries the licences of the libraries in it, since it is passed from hand to hand.
file(GLOB licences ${libraries}/*/LICENSE* /usr/share/doc/emscripten/copyright
     /usr/share/doc/nlohmann-json3-dev/copyright /usr/share/doc/libfast-float-dev/copyright)
file(GLOB page_sources CONFIGURE_DEPENDS templates/editor/* templates/web/*)
add_custom_command(
    OUTPUT sponno.html
    COMMAND node ${CMAKE_CURRENT_LIST_DIR}/make-page.mjs ${PROJECT_SOURCE_DIR}/templates ${licences}
    DEPENDS engine ${page_sources} ${CMAKE_CURRENT_LIST_DIR}/make-page.mjs
    VERBATIM)
add_custom_target(page ALL DEPENDS sponno.html)
