acdream_game_library(acdream-platform PUBLIC acdream::scene acdream-ui glfw PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(acdream-platform PRIVATE BOOST_PROCESS_USE_STD_FS)
