"""The parts of `abae_topics`: words, their vectors, fitting and naming."""
