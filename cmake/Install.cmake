# What `cmake --install` does, in two components: sdk and programs. Included once every target exists.

include(CMakePackageConfigHelpers)

# Boost's libraries keep no binary compatibility, so users link the version that we compiled against.
find_package(Boost 1.81 REQUIRED CONFIG)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/acdream)
set(generated ${PROJECT_BINARY_DIR}/package)
set(templates ${PROJECT_SOURCE_DIR}/sdk/cmake)

add_custom_target(acdream-installed)  # All that is installed, and no more.

# Installs one library with its targets file, the list of what it needs, and its pkg-config file.
function(acdream_install_component name)
  set(target acdream-${name})
  install(TARGETS ${target} EXPORT ${target}-targets COMPONENT sdk)
  install(EXPORT ${target}-targets NAMESPACE acdream:: DESTINATION ${package_folder} COMPONENT sdk)

  set(needs "")
  set(needed_targets "")
  set(modules "")
  set(link_flags "")
  get_target_property(type ${target} TYPE)
  if(type STREQUAL STATIC_LIBRARY)
    set(link_flags "-L\${libdir} -l${target}")
    add_dependencies(acdream-installed ${target})
  endif()
  get_property(items TARGET ${target} PROPERTY LINK_LIBRARIES)
  list(FILTER items EXCLUDE REGEX "^(::@|\\$<)")  # CMake's own marks, and conditions.
  list(REMOVE_DUPLICATES items)
  foreach(item IN LISTS items)
    acdream_dependency(${item} "${Boost_VERSION} EXACT")
    if(find)
      string(APPEND needs "${find}\n")
    endif()
    if(item MATCHES "::")
      list(APPEND needed_targets ${item})
    endif()
    list(APPEND modules ${module})
    list(APPEND link_flags ${flags})
  endforeach()
  file(CONFIGURE OUTPUT ${generated}/${target}-needs.cmake CONTENT "@needs@set(needed_targets @needed_targets@)\n" @ONLY)
  install(FILES ${generated}/${target}-needs.cmake DESTINATION ${package_folder} COMPONENT sdk)

  list(JOIN modules " " modules)
  list(JOIN link_flags " " link_flags)
  file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
  file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${templates}/component.pc.in ${generated}/${target}.pc @ONLY)
  install(FILES ${generated}/${target}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT sdk)
endfunction()

get_property(components GLOBAL PROPERTY ACDREAM_COMPONENTS)
foreach(name IN LISTS components)
  acdream_install_component(${name})
endforeach()

list(JOIN components " " component_names)
configure_file(${templates}/acdream-config.cmake.in ${generated}/acdream-config.cmake @ONLY)
write_basic_package_version_file(${generated}/acdream-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${generated}/acdream-config.cmake ${generated}/acdream-config-version.cmake
  ${templates}/acdream-add-plugin.cmake ${templates}/FindImGui.cmake DESTINATION ${package_folder} COMPONENT sdk)
install(DIRECTORY sdk/template/ DESTINATION ${CMAKE_INSTALL_DATADIR}/acdream/plugin-template COMPONENT sdk)
install(DIRECTORY samples DESTINATION ${CMAKE_INSTALL_DATADIR}/acdream COMPONENT sdk
  REGEX "/samples/CMakeLists.txt$" EXCLUDE PATTERN build EXCLUDE)
install(DIRECTORY docs TYPE DOC COMPONENT sdk PATTERN Doxyfile EXCLUDE)
foreach(component sdk programs)
  install(FILES LICENSE NOTICES.md README.md TYPE DOC COMPONENT ${component})
endforeach()
install(CODE "
  cmake_policy(VERSION 3.25)
  include([[${CMAKE_CURRENT_LIST_DIR}/Headers.cmake]])
  set(include_folder [[${CMAKE_INSTALL_INCLUDEDIR}]])
  get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}/.\" ABSOLUTE)
  cmake_path(ABSOLUTE_PATH include_folder BASE_DIRECTORY \${prefix})
  acdream_install_headers([[${PROJECT_SOURCE_DIR}]] \${include_folder})" COMPONENT sdk)

foreach(tool acdat acnet acworld)
  if(TARGET ${tool})
    install(TARGETS ${tool} COMPONENT programs)
    add_dependencies(acdream-installed ${tool})
  endif()
endforeach()
if(NOT ACDREAM_BUILD_CLIENT)
  return()
endif()

# The client looks for demo/ and plugins/ beside its real file, so it has a folder of its own and a link in bin/.
set(client_folder ${CMAKE_INSTALL_LIBDIR}/acdream)
set(built ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(acdream-installed acdream)
install(TARGETS acdream acserve DESTINATION ${client_folder} COMPONENT programs)
install(DIRECTORY ${built}/plugins/smoke DESTINATION ${client_folder}/plugins COMPONENT programs)
install(DIRECTORY ${built}/demo ${built}/sample-plugins DESTINATION ${client_folder} COMPONENT programs)
if(UNIX)
  file(RELATIVE_PATH client ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/acdream/acdream)
  file(CREATE_LINK ${client} ${generated}/acdream SYMBOLIC)
  install(FILES ${generated}/acdream TYPE BIN COMPONENT programs)
endif()
install(FILES game/desktop/acdream.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT programs)
install(FILES game/desktop/acdream.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
  COMPONENT programs)

get_property(samples DIRECTORY samples PROPERTY SUBDIRECTORIES)
foreach(sample IN LISTS samples)
  get_property(targets DIRECTORY ${sample} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL MODULE_LIBRARY)
      add_dependencies(acdream-installed ${target})
    endif()
  endforeach()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/Package.cmake)
