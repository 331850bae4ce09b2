"""A PettingZoo AEC environment. It rolls the die itself, so each step is a decision."""

from typing import Any, ClassVar

import numpy as np
import pettingzoo
from gymnasium import spaces
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from monte_rolla.envs.encoding import ACTIONS, describe, legal_actions, observation, rewards
from monte_rolla.rules import COLOURS, IllegalMoveError, Position
from monte_rolla.rules.colours import check_player_count


class MonteRollaEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """`position` is the game as it stands."""

    metadata: ClassVar = {"name": "monte_rolla_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        players: int = 2,
        board: str = "standard",
        rules: str = "none",
        max_turns: int = 2000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        check_player_count(players)
        self.position = self._start = Position.start(COLOURS[:players], board, rules)
        self.possible_agents = list(self._start.players)
        self.render_mode = render_mode
        self._max_turns = max_turns
        self._die = np.random.default_rng()
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self._start.board.sea, (2 * players + 2,), np.int16),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]  # type: ignore[index]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]  # type: ignore[index]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._die = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.position, self._turns = self._start, 0
        self._roll()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(ACTIONS, np.int8)
        if agent == self.position.to_move and self.position.dice:
            mask[list(legal_actions(self.position))] = 1
        seen = observation(self.position, self._start.players.index(agent))
        return {"observation": np.array(seen, np.int16), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        actions = legal_actions(self.position)
        if action is None or int(action) not in actions:
            raise IllegalMoveError("bad-action", f"{agent} may take {list(actions)}, not {action}")
        if move := actions[int(action)]:
            self.position = self.position.play(move)[0]
            self._turns += 1
        self._cumulative_rewards[agent] = 0
        if self.position.winner:
            self.rewards = dict(zip(self.agents, rewards(self.position), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._turns >= self._max_turns:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._roll()

    def render(self) -> str | None:
        return describe(self.position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing open."""

    def _roll(self) -> None:
        """Once, and then on for as long as the rules leave no choice."""
        while not (position := self.position.roll(int(self._die.integers(1, 7)))).can_move:
            self.position = position
        self.position, self.agent_selection = position, position.players[position.seat]


def env(
    players: int = 2,
    board: str = "standard",
    rules: str = "none",
    max_turns: int = 2000,
    render_mode: str | None = None,
) -> OrderEnforcingWrapper:
    return OrderEnforcingWrapper(MonteRollaEnv(players, board, rules, max_turns, render_mode))


pettingzoo.register("aec", "monte_rolla-v0", env)
