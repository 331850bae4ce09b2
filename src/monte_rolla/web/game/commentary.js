// What is said in a game: one short line for each moment, and less of it the more a child has heard.

/** @import {Line} from "../audio/lines.js" */
/** @import {Colour, GameEvent, View} from "../backend/types.js" */
/** @import {BoardView} from "../board/board-view.js" */
/** @import {Listener} from "../device/heard-lines.js" */
import { hasLine, ruleLine, wordsOf } from "../audio/lines.js";
import { isSpeaking, say } from "../audio/voice.js";
import { noteHeard, taught, timesHeard } from "../device/heard-lines.js";
import { preferences } from "../device/preferences.js";
import { note } from "../ui/screen-reader-log.js";
import { newsOf, rulesInDecision, rulesInMove } from "./moments.js";
import { ridersOf } from "./moods.js";
import { sum } from "./narration.js";

/** After hearing a prompt this often, a child hears it only as a nudge. */
const LEARNT_AFTER = 3;
/** The turns that pass, at least, between a robot's remarks: on a splash, and on nothing. */
const REMARK_TURNS = { splash: 6, turn: 17 };

export class Commentary {
  /** While the owl shows a rule, nobody else speaks. */
  isSilent = false;
  /** The lesson has prompts of its own. @type {(view: View) => string | undefined} */
  ownPrompt = () => undefined;
  /** The view at which an animal last called. */
  #calledAt = -1;
  #hasPrompted = false;
  #remarkedAt;
  #isExplaining = false;
  /** The rules that the caption has shown. @type {Set<string>} */
  #shown = new Set();
  /** @type {Map<string, number>} */
  #timesSaid = new Map();

  /** @param {View} view @param {Pick<BoardView, "scene">} board @param {(colour: Colour) => Listener} [listenerOn] With none, nothing is explained or learnt. */
  constructor(view, board, listenerOn) {
    this.seats = view.seats;
    this.board = board;
    this.#remarkedAt = view.turns - REMARK_TURNS.splash;
    this.listenerOn = listenerOn;
    if (!listenerOn) return;
    for (const listener of this.#listeners(view)) for (const key of taught) noteHeard(listener, key);
    taught.clear();
  }

  /** @param {string} key @param {Colour | null} [colour] @returns {Line} */
  line(key, colour) {
    return colour ? { key, colour, name: this.seats.find((seat) => seat.colour === colour)?.name } : { key };
  }

  /** Ask a player on this device. Gives the prompt, for the nudge. @param {View} view @param {string} key */
  ask(view, key) {
    const prompt = this.line(this.ownPrompt(view) ?? key, view.to_move);
    const listener = view.to_move ? this.listenerOn?.(view.to_move) : undefined;
    const call = this.#call(view);
    // Nothing is explained in the middle of a count, nor a choice that is made for her.
    const rules = rulesInDecision(view, this.board.scene.places.length - 1).filter(
      (rule) => !key.startsWith("prompt.count") && (rule !== "stop" || key === "prompt.six"),
    );
    const isExplained =
      listener &&
      ((!view.dice.length && this.#explain([this.line("rule.yours", view.to_move)], [listener], call)) ||
        this.#explain(this.#ruleLines(rules, view), this.#listeners(view), call));
    // After a rule, once is enough: she has had time to find the die.
    const enough = isExplained ? 1 : LEARNT_AFTER;
    const isLearnt = listener && this.#hasPrompted && isSpeaking() && timesHeard(listener, key) >= enough;
    this.#hasPrompted ||= isSpeaking();
    note(wordsOf(prompt));
    const saying = say("prompt", ...(isExplained ? [] : call), ...(isLearnt ? [] : [prompt]));
    saying.then((isHeard) => isHeard && listener && !isLearnt && noteHeard(listener, key));
    return prompt;
  }

  /** A robot is to play, or somebody on another device. @param {View} view */
  wait(view) {
    const seat = view.seats.find(({ colour }) => colour === view.to_move);
    const [call, line] = [
      this.#call(view),
      this.line(seat?.connected ? "prompt.wait" : "prompt.away", view.to_move),
    ];
    note(wordsOf(line));
    if (!seat?.computer || !view.can_advance) return void say("prompt", ...call, line);
    const isFirstTurn = view.turns < view.seats.length;
    const remark = call.length && (isFirstTurn || view.turns - this.#remarkedAt >= REMARK_TURNS.turn);
    if (!remark) return void say("prompt", ...call, ...(isSpeaking() ? [] : [line]));
    this.#remarkedAt = view.turns;
    say("news", ...call, { key: `robot.${seat.computer}.${isFirstTurn ? "hello" : "turn"}` });
  }

  /** @param {number[]} dice */
  roll(dice) {
    const total = dice.length > 1 ? [{ key: "total", number: sum(dice) }] : [];
    if (!this.isSilent) say("roll", { key: "roll", number: dice.at(-1) }, ...total);
  }

  /** What a move has caused, as it begins to happen. @param {GameEvent[]} events @param {View} before */
  outcome(events, before) {
    if (this.isSilent) return;
    const kindOf = (/** @type {number} */ space) => this.board.scene.places[space].kind;
    const rules = events.some(({ kind }) => kind === "won") ? [] : rulesInMove(events, before, kindOf);
    if (this.#explain(this.#ruleLines(rules, before), this.#listeners(before))) return;
    const news = newsOf(events, kindOf);
    if (news) say("news", this.line(this.#varied(news.key), news.colour), ...this.#remarkOn(events, before));
  }

  /** The animal's call, once a turn. @param {View} view */
  #call({ to_move: colour, dice, seq }) {
    const isDue = colour && !dice.length && seq !== this.#calledAt;
    this.#calledAt = seq;
    return isDue ? [{ call: colour }] : [];
  }

  /** @param {GameEvent[]} events @param {View} view @returns {Line[]} */
  #remarkOn(events, { seats, turns }) {
    const [rider] = ridersOf(events);
    if (!rider || rider.to > rider.space || turns - this.#remarkedAt < REMARK_TURNS.splash) return [];
    const [fallen, mover] = [rider, events[0]].map(
      (event) => seats.find(({ colour }) => colour === event.colour)?.computer,
    );
    if (!fallen && !mover) return [];
    this.#remarkedAt = turns;
    return [{ key: fallen ? `robot.${fallen}.falls` : `robot.${mover}.throws` }];
  }

  /** Some things happen often, and have a second wording. @param {string} key */
  #varied(key) {
    const times = this.#timesSaid.get(key) ?? 0;
    this.#timesSaid.set(key, times + 1);
    return times % 2 && hasLine(`${key}.2`) ? `${key}.2` : key;
  }

  /** @param {string[]} rules @param {View} view */
  #ruleLines(rules, view) {
    return rules.map((rule) => ruleLine(rule, view.rules));
  }

  /** @param {View} view */
  #listeners({ seats }) {
    return seats.flatMap(({ colour, mine }) => (mine && this.listenerOn?.(colour)) || []);
  }

  /** Say the first of these that somebody has yet to hear, if there is one. @param {Line[]} lines @param {Listener[]} listeners @param {{call: Colour}[]} call */
  #explain(lines, listeners, call = []) {
    const nameOf = (/** @type {Line} */ { key, colour }) => (colour ? `${key}-${colour}` : key);
    // A child who has only been shown a rule may not read. She hears it once there is a voice.
    const isNew = (/** @type {Line} */ line) =>
      (isSpeaking() || !this.#shown.has(nameOf(line))) &&
      listeners.some((each) => !each.isGrownUp && !timesHeard(each, nameOf(line)));
    // One at a time, or a quick child would be told rules that are long past.
    const line = preferences.explain && !this.#isExplaining && lines.find(isNew);
    if (!line) return false;
    this.#shown.add(nameOf(line));
    this.#isExplaining = true;
    note(wordsOf(line));
    say("rule", ...call, line).then((isHeard) => {
      this.#isExplaining = false;
      if (isHeard) for (const each of listeners) noteHeard(each, nameOf(line));
    });
    return true;
  }
}
