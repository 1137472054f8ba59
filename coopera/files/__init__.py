"""Reading files as people save them, and writing files so that a crash leaves them whole or absent."""
