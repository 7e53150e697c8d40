find_package(glbinding REQUIRED)

# The fonts go into the program, so that an installation can be moved.
foreach(face GenBkBasR GenBkBasB)
  find_file(ACDREAM_FONT_${face} ${face}.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/gentium-basic sil-gentium-basic-book-fonts TTF
    DOC "${face}.ttf, of SIL's Gentium Book Basic")
  file(READ ${ACDREAM_FONT_${face}} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(CONFIGURE OUTPUT fonts/${face}.inc CONTENT "\"@escaped@\"\n" @ONLY)
endforeach()

add_library(acdream-hud STATIC)
acdream_sources(acdream-hud .)
target_include_directories(acdream-hud PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(acdream-hud PRIVATE $<$<CXX_COMPILER_ID:Clang,GNU>:-Wno-overlength-strings>)
target_link_libraries(acdream-hud PUBLIC acdream::client PkgConfig::imgui PkgConfig::stb PRIVATE glbinding::glbinding)
