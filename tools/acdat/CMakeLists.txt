find_package(Boost 1.81 CONFIG REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(Threads REQUIRED)

acdream_program(acdat acdream-tool acdream::dat-json acdream::scene Boost::headers TinyGLTF::TinyGLTF Threads::Threads)
