"""Bodies in a home: Fetch's skills, human motions, cameras, and the engines that run them."""
