# Writes OUTPUT, the C++ source that holds FILES. See embedded.h.
set(entries "")
foreach(path ${FILES})
    file(READ ${path} hex HEX)
    file(SIZE ${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "        {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"embedded/embedded.h\"
namespace sponno {
const std::vector<EmbeddedFile>& embedded_files() {
    static const std::vector<EmbeddedFile> files{
${entries}    };
    return files;
}
}
")
