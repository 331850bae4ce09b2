import random
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.bots import LEVELS, Level
from monte_rolla.cli.narration import draw_board, player_name, tell_move, tell_standing, tell_turn
from monte_rolla.cli.options import BoardOption, RulesOption, SeedOption
from monte_rolla.cli.output import console, print_error, print_failure, print_note
from monte_rolla.cli.players import OWN_BOTS, computer, words_of
from monte_rolla.folders import replacing, typed_path
from monte_rolla.library.advice import choose
from monte_rolla.play import permissions
from monte_rolla.play.die import Die
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.records import seats_of, split_record, with_seats
from monte_rolla.play.requests import AdvanceRequest, MoveRequest, PlayRequest, RollRequest
from monte_rolla.record import Record
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import COLOURS, Colour, MonteRollaError, Position, SetupError
from monte_rolla.rules.colours import check_player_count
from monte_rolla.study.own_bots import OwnBot


def play(
    context: typer.Context,
    players: Annotated[
        str,
        typer.Option(
            help=f"2 to 4 seats in turn order, each one of: person, {', '.join(LEVELS)}. {OWN_BOTS}"
        ),
    ] = "person,greedy",
    board: BoardOption = "standard",
    rules: RulesOption = "none",
    seed: SeedOption = None,
    save: Annotated[
        Path | None, typer.Option(help="Keep the record in this file, after every action.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(help="Go on from this record, with its board, rules and computers.")
    ] = None,
) -> None:
    """Play a game in the terminal."""
    random.seed(seed)
    record = Record.read(resume) if resume else None
    if record and (_was_given(context, "board") or _was_given(context, "rules")):
        print_note("The record's own board and rules are used.")
    computers, real_die, _ = seats_of(record) if record else ({}, False, [])
    seats: list[Level | OwnBot | None]
    if record and computers and not _was_given(context, "players"):
        seats = [computers.get(colour) for colour in record.start.players]
    else:
        seats = [None if word == "person" else computer(word) for word in words_of(players)]
        if record and not _was_given(context, "players"):
            print_note(f"The record names no computer, so the players are {players}. --players sets others.")
    check_player_count(len(seats))
    record = record or Record(Position.start(COLOURS[: len(seats)], board, rules))
    if len(seats) != len(record.start.players):
        raise SetupError(
            "bad-players", f"the record has {len(record.start.players)} players; set --players to match"
        )
    if save and save.is_file() and not (resume and save.samefile(resume)):
        raise SetupError("file-exists", f"{save} exists; choose another name, or go on with --resume")
    seated = dict(zip(record.start.players, seats, strict=True))
    computers = {colour: level for colour, level in seated.items() if isinstance(level, str)}
    # To the game and its record a bot is a person, so no record can name code to run.
    bots = {colour: bot for colour, bot in seated.items() if isinstance(bot, OwnBot)}
    setup, actions = split_record(with_seats(record, computers, real_die=False))
    game = Game(setup)
    for action in actions:
        game.apply(action)

    def as_it_stands() -> Record:
        # The terminal rolls for everyone, and leaves the real die to the page.
        return with_seats(game.record, computers, real_die)

    try:
        _play_out(game, bots, Die(seed), lambda: _write(as_it_stands(), save) if save else None)
    except (EOFError, KeyboardInterrupt):
        console.print("\nGame stopped.")
    except MonteRollaError as error:
        print_failure(error)
        # If the file can no longer be written, this is the last chance to keep the game.
        if game.record.turns and (error.code == "unwritable" or (None in seats and not save)):
            _offer_to_save(as_it_stands())
        raise typer.Exit(1) from None
    if save:
        console.print(f"The record is in {save}.")
    elif game.record.turns and None in seats:
        _offer_to_save(as_it_stands())


def _was_given(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name != "DEFAULT"


def _play_out(game: Game, bots: dict[Colour, OwnBot], die: Die, save: Callable[[], object]) -> None:
    record = game.record
    save()
    while colour := game.position.to_move:
        if level := game.computers.get(colour):
            decision = choose(game.position, level, die.chance)
            game.apply(permissions.action_for(game, STARTER, AdvanceRequest(), die, decision))
        elif bot := bots.get(colour):
            move = bot.decide(game.position)
            request = MoveRequest(move.origin, move.victim) if move else RollRequest()
            game.apply(permissions.action_for(game, STARTER, request, die))
        else:
            game.apply(permissions.action_for(game, STARTER, _ask(record), die))
        if game.last and game.last.events:
            console.print(tell_turn(record, record.turns[-1], game.last.events))
        save()
    console.print("", draw_board(game.position), "", tell_standing(record), sep="\n")


def _ask(record: Record) -> PlayRequest:
    position = record.position
    if not position.dice:
        console.print("", draw_board(position), "", sep="\n")
    else:
        console.print(tell_standing(record), style="bold")
    answers: dict[str, PlayRequest] = {}
    for number, move in enumerate(position.legal_moves(), 1):
        answers[str(number)] = MoveRequest(move.origin, move.victim)
        console.print(f"  {number}  {tell_move(position.board, position.play(move)[1])}")
    keys = [" or ".join(answers) + " moves"] if answers else []
    if position.can_roll:
        answers[""] = answers["r"] = RollRequest()
        keys.append("Enter rolls again" if position.dice else "Enter rolls")
    elif len(answers) == 1:
        answers[""] = answers["1"]
    prompt = f"{player_name(record, position.players[position.seat])}: {', '.join(keys)}, q stops > "
    while (answer := input(prompt).strip().lower()) not in answers:
        if answer in ("q", "quit"):
            raise EOFError
    return answers[answer]


def _offer_to_save(record: Record) -> None:
    try:
        while name := input("Save the record as (Enter to skip) > ").strip():
            try:
                path = typed_path(name)
                if path.exists():
                    raise SetupError("file-exists", f"{path} exists; choose another name")
                _write(record, path)
                console.print(one_line(f"The record is in {path}."))
                return
            except (MonteRollaError, OSError, ValueError) as error:
                print_error(str(error))
    except (EOFError, KeyboardInterrupt):
        console.print()


def _write(record: Record, path: Path) -> None:
    with replacing(path) as file:
        file.write(str(record).encode())
