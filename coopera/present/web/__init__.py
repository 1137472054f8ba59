"""The pages that are served: for rating, and for playing."""
