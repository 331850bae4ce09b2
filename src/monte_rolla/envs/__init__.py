"""The game for learning agents, with the extra `envs`: `envs.pettingzoo` and `envs.openspiel`."""
