acdream_program(acworld
  acdream-tool
  acdream::world
)
