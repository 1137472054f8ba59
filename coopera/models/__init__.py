"""Language and vision models behind three operations: generate, score and adapt."""
