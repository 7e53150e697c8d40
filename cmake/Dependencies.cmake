# How a user of the installed SDK finds what our libraries link to.

# acdream_dependency(item) sets, for one item of a library's link list:
#   find    the CMake code that defines the item, if it is an imported target
#   module  its pkg-config module, or else
#   flags   its linker flags
function(acdream_dependency item)
  # imported target | arguments of find_package | pkg-config module, or linker flags
  set(table
    "Boost::boost|Boost ${ACDREAM_BOOST_VERSION} EXACT CONFIG|"
    "Boost::headers|Boost ${ACDREAM_BOOST_VERSION} EXACT CONFIG|"
    "Eigen3::Eigen|Eigen3 NO_MODULE|eigen3"
    "OpenAL::OpenAL|OpenAL|openal"
    "OpenGL::EGL|OpenGL COMPONENTS OpenGL EGL|egl"
    "OpenGL::OpenGL|OpenGL COMPONENTS OpenGL|opengl"
    "Threads::Threads|Threads|-pthread"
    "ZLIB::ZLIB|ZLIB|zlib"
    "fmt::fmt|fmt|fmt"
    "glbinding::glbinding|glbinding|-lglbinding"
    "hwy::hwy|hwy|libhwy"
    "spdlog::spdlog|spdlog|spdlog")
  list(FILTER table INCLUDE REGEX "^${item}\\|")

  set(find "")
  if(table MATCHES "\\|(.*)\\|(.*)")
    set(find "find_package(${CMAKE_MATCH_1} QUIET)")
    set(link "${CMAKE_MATCH_2}")
  elseif(item MATCHES "^acdream::(.*)")
    set(link acdream-${CMAKE_MATCH_1})
  elseif(item MATCHES "^Boost::(.*)")
    set(find "find_package(Boost ${ACDREAM_BOOST_VERSION} EXACT CONFIG QUIET COMPONENTS ${CMAKE_MATCH_1})")
    set(link -lboost_${CMAKE_MATCH_1})
  elseif(item MATCHES "^PkgConfig::(.*)")
    set(link ${${CMAKE_MATCH_1}_MODULE_NAME})
    set(find "find_package(PkgConfig QUIET)\npkg_check_modules(${CMAKE_MATCH_1} QUIET IMPORTED_TARGET ${link})")
  elseif(item MATCHES "^(.*)::(.*)")
    # Most packages are named like their targets. The test sdk.every-component shows one that is not.
    set(find "find_package(${CMAKE_MATCH_1} QUIET)")
    set(link -l${CMAKE_MATCH_2})
  elseif(item MATCHES "^(/.*)/lib([^/]+)\\.(so|a)$")
    set(link "-L${CMAKE_MATCH_1} -l${CMAKE_MATCH_2}")
  elseif(item MATCHES "^[-/]")
    set(link ${item})
  else()
    set(link -l${item})
  endif()

  set(find "${find}" PARENT_SCOPE)
  if(link MATCHES "^[-/]")
    set(module "" PARENT_SCOPE)
    set(flags "${link}" PARENT_SCOPE)
  else()
    set(module "${link}" PARENT_SCOPE)
    set(flags "" PARENT_SCOPE)
  endif()
endfunction()

# Boost's libraries keep no binary compatibility, so users link the version that we compiled against.
find_package(Boost 1.81 REQUIRED CONFIG)
set(ACDREAM_BOOST_VERSION ${Boost_VERSION})
