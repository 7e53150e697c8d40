find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)

acdream_library(plugin-abi USES base sdk PRIVATE Boost::json ${CMAKE_DL_LIBS})
target_compile_definitions(acdream-plugin-abi PRIVATE BOOST_DLL_USE_STD_FS)
