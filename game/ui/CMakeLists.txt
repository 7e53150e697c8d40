# The fonts go into the program, so that an installation can be moved.
set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
list(TRANSFORM font_folders APPEND /* OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE font_subfolders LIST_DIRECTORIES true ${patterns})
foreach(face GenBkBasR GenBkBasB)
  find_file(ACDREAM_FONT_${face} ${face}.ttf PATHS ${font_folders} ${font_subfolders}
    DOC "${face}.ttf, of SIL's Gentium Book Basic")
  if(NOT ACDREAM_FONT_${face})
    message(FATAL_ERROR "The font Gentium Book Basic was not found. Install it, or set ACDREAM_FONT_GenBkBasR and "
      "ACDREAM_FONT_GenBkBasB to the regular and bold files of any TrueType font.")
  endif()
  file(READ ${ACDREAM_FONT_${face}} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(CONFIGURE OUTPUT fonts/${face}.inc CONTENT "\"@escaped@\"\n" @ONLY)
endforeach()

acdream_game_library(acdream-ui PUBLIC acdream::client acdream-settings ImGui::ImGui PkgConfig::stb)
target_include_directories(acdream-ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(acdream-ui PRIVATE $<$<CXX_COMPILER_ID:Clang,GNU>:-Wno-overlength-strings>)
