"""The trial, the fuzzers and the benchmark of network play."""
