# The .deb. tools/scripts/make-packages adds the notices and the SDK's dependencies, which vary with the system.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The acdream contributors")
set(CPACK_PACKAGE_DESCRIPTION "The client with a demo world, tools for dats and captures, sample plugins,
and the C++ libraries and C headers for viewers, bots and plugins.
The recommended packages are needed only to build against those.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
