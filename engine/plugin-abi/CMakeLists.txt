acdream_library(plugin-abi USES base sdk PRIVATE Boost::json Threads::Threads ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_compile_definitions(acdream-plugin-abi PRIVATE BOOST_DLL_USE_STD_FS)
