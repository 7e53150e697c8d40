acdream_library(render-gl USES scene PRIVATE Boost::headers glbinding::glbinding OpenGL::EGL)
