"""The Habitat engine. `export/` runs in the benchmark's process and needs no Habitat; the rest runs in Habitat's."""
