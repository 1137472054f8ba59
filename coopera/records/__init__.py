"""The run folder: its formats, its reader and its writer. Nothing here starts an engine or loads a model."""
