"""The Habitat engine.

`export/` runs in the benchmark's process, and does not need Habitat. The other modules run in Habitat's process.
"""
