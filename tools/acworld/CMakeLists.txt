acdream_program(acworld
  acdream-demo
  acdream-tool
  acdream::world
)
