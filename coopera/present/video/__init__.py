"""Videos, stills and filmstrips of stored hours."""
