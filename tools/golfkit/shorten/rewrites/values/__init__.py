"""Other expressions that hold the same values on the inputs."""
