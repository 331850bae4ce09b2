"""An OpenSpiel game. Importing this module registers it as `python_monte_rolla`."""

from functools import lru_cache
from typing import Any

import numpy as np
import pyspiel

from monte_rolla.envs.encoding import ACTIONS, describe, legal_actions, observation, rewards
from monte_rolla.rules import COLOURS, Board, IllegalMoveError, Position, Rules
from monte_rolla.rules.colours import check_player_count
from monte_rolla.rules.options import OPTIONS

_DEFAULTS = {
    "players": 2,
    "board": "standard",
    **{option.field: False for option in OPTIONS.values()},
    "max_steps": 4000,
}
_TYPE = pyspiel.GameType(
    short_name="python_monte_rolla",
    long_name="Monte Rolla",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def _start_of(params: dict[str, Any]) -> Position:
    rules = Rules(*(params.get(option.field, False) for option in OPTIONS.values()))
    return Position.start(COLOURS[: params["players"]], _board(params["board"]), rules)


# Games share a board, and with it what the board has worked out.
_board = lru_cache(maxsize=16)(Board.parse)


class MonteRollaGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        chosen: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        players = chosen["players"]
        check_player_count(players)
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTIONS,
            max_chance_outcomes=6,
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=chosen["max_steps"],
        )
        super().__init__(_TYPE, info, chosen)
        _start_of(chosen)  # A bad board is refused now, not at the first game.

    @property
    def start(self) -> Position:
        """Worked out from the parameters, which are all that a pickled or copied game keeps."""
        return _start_of(self.get_parameters())

    def new_initial_state(self) -> "MonteRollaState":
        return MonteRollaState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "_Observer":
        return _Observer(self.num_players(), bool(iig_obs_type and iig_obs_type.perfect_recall))


class MonteRollaState(pyspiel.State):  # type: ignore[misc]
    """`position` is the game as it stands. A game that reaches `max_steps` rolls and decisions is a draw."""

    def __init__(self, game: MonteRollaGame) -> None:
        super().__init__(game)
        self.position = game.start
        self._is_rolling = True
        self._steps_left: int = game.max_game_length()

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self._is_rolling else self.position.seat

    def is_terminal(self) -> bool:
        return self.position.winner is not None or self._steps_left <= 0

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / 6) for outcome in range(6)]

    def returns(self) -> list[float]:
        return rewards(self.position)

    def _legal_actions(self, player: int) -> list[int]:
        return list(legal_actions(self.position))

    def _apply_action(self, action: int) -> None:
        if self._is_rolling:
            self.position = self.position.roll(int(action) + 1)
            self._is_rolling = not self.position.can_move
        else:
            actions = legal_actions(self.position)
            if action not in actions:
                raise IllegalMoveError("bad-action", f"the legal actions are {list(actions)}, not {action}")
            if move := actions[action]:
                self.position = self.position.play(move)[0]
            self._is_rolling = True
        self._steps_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"die {action + 1}"
        marble, thrown = divmod(action - 1, 5)
        victim = f" x {COLOURS[(player + thrown - 1) % len(self.position.players)]}" if thrown else ""
        return ("rear", "front")[marble] + victim if action else "roll on"

    def __str__(self) -> str:
        return describe(self.position) + ", rolling on" * (self._is_rolling and bool(self.position.dice))


class _Observer:
    def __init__(self, players: int, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = np.zeros(0 if recalls else 2 * players + 2, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: MonteRollaState, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = observation(state.position, player)

    def string_from(self, state: MonteRollaState, player: int) -> str:
        return str(state.history_str() if self._recalls else state)


pyspiel.register_game(_TYPE, MonteRollaGame)
