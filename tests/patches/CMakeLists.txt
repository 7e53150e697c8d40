find_package(ZLIB REQUIRED)

acdream_test(patches acdream::client acdream::scene acdream-serve acdream-demo-dats acdream-program-runner ZLIB::ZLIB)
