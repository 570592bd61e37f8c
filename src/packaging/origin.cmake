# Tells `sponno init` which commit this is and where it can be fetched, for a starter's workflow to build the same.
set(commit "")
set(git_url "")
if(EXISTS ${PROJECT_SOURCE_DIR}/.git)
    set(quietly WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    execute_process(COMMAND git rev-parse --verify --quiet HEAD OUTPUT_VARIABLE commit ${quietly})
    execute_process(COMMAND git remote get-url origin OUTPUT_VARIABLE git_url ${quietly})
endif()
# Only a public address will do: one with "@" may hold a password.
if(NOT git_url MATCHES "^https://[-A-Za-z0-9._~:/%+]+$")
    set(git_url "")
endif()
set_source_files_properties(src/project/starter.cpp PROPERTIES
    COMPILE_DEFINITIONS "SPONNO_COMMIT=\"${commit}\";SPONNO_GIT_URL=\"${git_url}\"")
