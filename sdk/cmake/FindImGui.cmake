# find_package(ImGui) gives ImGui::ImGui: Dear ImGui with its GLFW and OpenGL 3 back ends, however it was packaged.

find_path(ImGui_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_path(ImGui_BACKENDS_INCLUDE_DIR imgui_impl_glfw.h HINTS ${ImGui_INCLUDE_DIR} PATH_SUFFIXES backends)
find_library(ImGui_LIBRARY imgui)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ImGui REQUIRED_VARS ImGui_LIBRARY ImGui_INCLUDE_DIR ImGui_BACKENDS_INCLUDE_DIR)
if(NOT ImGui_FOUND OR TARGET ImGui::ImGui)
  return()
endif()

find_package(glfw3 3.3 REQUIRED)
add_library(ImGui::ImGui INTERFACE IMPORTED)
target_include_directories(ImGui::ImGui INTERFACE ${ImGui_INCLUDE_DIR} ${ImGui_BACKENDS_INCLUDE_DIR})
set(ImGui_LIBRARIES ${ImGui_LIBRARY} glfw ${CMAKE_DL_LIBS})

# Debian's build leaves stb's code out.
find_library(ImGui_STB_LIBRARY stb)
if(ImGui_STB_LIBRARY)
  list(APPEND ImGui_LIBRARIES ${ImGui_STB_LIBRARY})
endif()

# Where the back ends come as source, the library lacks them.
find_path(ImGui_BACKENDS_SOURCE_DIR imgui_impl_glfw.cpp NO_DEFAULT_PATH
  PATHS ${ImGui_BACKENDS_INCLUDE_DIR} ${ImGui_INCLUDE_DIR}/../../share/doc/libimgui-dev/examples/backends)
if(ImGui_BACKENDS_SOURCE_DIR)
  if(NOT TARGET imgui-backends)
    add_library(imgui-backends STATIC EXCLUDE_FROM_ALL
      ${ImGui_BACKENDS_SOURCE_DIR}/imgui_impl_glfw.cpp ${ImGui_BACKENDS_SOURCE_DIR}/imgui_impl_opengl3.cpp)
    set_target_properties(imgui-backends PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
    # In 1.86 the GL loader's array is one short of the union that it lies in.
    target_compile_options(imgui-backends PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=bounds>)
    target_include_directories(imgui-backends PRIVATE ${ImGui_INCLUDE_DIR} ${ImGui_BACKENDS_INCLUDE_DIR})
    target_link_libraries(imgui-backends PRIVATE ${ImGui_LIBRARIES})
    find_package(X11 QUIET)
    target_link_libraries(imgui-backends PRIVATE $<TARGET_NAME_IF_EXISTS:X11::X11>)
  endif()
  list(PREPEND ImGui_LIBRARIES imgui-backends)
endif()
target_link_libraries(ImGui::ImGui INTERFACE ${ImGui_LIBRARIES})
