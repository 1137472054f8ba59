"""The embedded engine. Only the engine's child process imports this package."""
