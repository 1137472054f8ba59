"""The parts of a human's body, made from the MakeHuman data. `coopera.sim.body` puts them together."""
