# Tells font_files.cpp where Fontconfig has the two main fonts, so that a run need not ask. The program asks after all if
# they are not there, as on another machine.
find_program(FC_LIST fc-list)
if(FC_LIST AND NOT CMAKE_CROSSCOMPILING)
    foreach(weight REGULAR BOLD)
        string(TOLOWER ${weight} word)
        execute_process(COMMAND ${FC_LIST} "--format=%{file};" "Liberation Sans:weight=${word}:slant=roman:width=normal"
                        OUTPUT_VARIABLE font_files ERROR_QUIET)
        list(FILTER font_files INCLUDE REGEX "^[^\"\\]+$")
        if(font_files)
            list(SORT font_files)
            list(GET font_files 0 font_file)
            set_property(SOURCE ${CMAKE_CURRENT_LIST_DIR}/font_files.cpp APPEND
                         PROPERTY COMPILE_DEFINITIONS "SPONNO_FONT_${weight}=\"${font_file}\"")
        endif()
    endforeach()
endif()
