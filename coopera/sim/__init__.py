"""The simulator: the bodies of Fetch and the human, their skills, the cameras, and the engines that run them."""
