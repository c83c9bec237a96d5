"""What a position is worth: the network and its inputs."""
