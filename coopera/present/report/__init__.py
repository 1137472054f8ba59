"""The static report: a page, its plots and its frames."""
