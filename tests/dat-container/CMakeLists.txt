find_package(ZLIB REQUIRED)

acdream_test(dat-container acdream::dat ZLIB::ZLIB)
