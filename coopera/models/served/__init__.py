"""Language and vision models behind an OpenAI-compatible server."""
