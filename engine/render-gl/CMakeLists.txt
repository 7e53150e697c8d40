find_package(Boost 1.81 CONFIG REQUIRED)
find_package(glbinding REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

acdream_library(render-gl USES scene PRIVATE Boost::headers glbinding::glbinding OpenGL::EGL)
