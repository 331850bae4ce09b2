"""Real servers, databases, devices and browsers, for tests and benchmarks. All of it stays on loopback."""
