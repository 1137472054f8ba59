"""What a home is: catalogue, rooms, item state and predicates. No engine and no model."""
