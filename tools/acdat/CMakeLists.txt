find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(Threads REQUIRED)

acdream_program(acdat acdream-tool acdream::dat-json acdream::scene Boost::headers CLI11::CLI11
  PkgConfig::stb TinyGLTF::TinyGLTF Threads::Threads)
