find_package(glbinding REQUIRED)

acdream_test(hud acdream-hud acdream::render-gl acdream-serve acdream-demo-dats glbinding::glbinding)
