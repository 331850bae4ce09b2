// The referee for a real board: lay the marbles, say the roll, and see what may happen. The address holds it all.

/** @import {Allowed, Ruling, View} from "../backend/types.js" */
/** @import {Change, Picked} from "./player-rows.js" */
/** @import {Situation} from "./situation.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { isRefusal, mayPass } from "../backend/refusal.js";
import { numbersChoice } from "../board/numbers-switch.js";
import { Narrator } from "../game/narration.js";
import { playerRows } from "./player-rows.js";
import { moverFirst, queryOf, situationIn, withMarble } from "./situation.js";
import { SituationBoard } from "./situation-board.js";
import { verdicts } from "./verdicts.js";
import { mountains } from "../board/board-list.js";
import { optionChoices, realDieChoice, rulesText } from "../grown-ups/option-choices.js";
import { catalogue } from "../backend/catalogue.js";
import { dropDown } from "../ui/choices.js";
import { ignoreTaps } from "../ui/double-taps.js";
import { fill, h, refill } from "../ui/dom.js";
import { attempt, explain, pressed } from "../ui/errors.js";
import { lineUp, memberOf, playerOn } from "../device/line-up.js";
import { iconButton, wordButton } from "../ui/icons.js";
import { addressOf, go, replaceAddress } from "../ui/navigation.js";
import { card, innerPage } from "../ui/grown-up-page.js";
import { sound } from "../audio/sound.js";
import { t } from "../ui/words.js";

/** @param {Visit} visit */
export async function show({ query, signal, mount, mode }) {
  const [{ boards: own }, game] = await Promise.all([
    mode.canChoose ? backend.listBoards() : { boards: [] },
    query.from ? backend.viewGame(query.from) : undefined,
  ]);
  const picture = new SituationBoard(signal);
  const seats = catalogue.colours.map((colour) => {
    const [seat, member] = [game?.seats.find((each) => each.colour === colour), memberOf(colour)];
    const name = seat?.name ?? playerOn(member).name;
    return { colour, name, computer: seat?.computer ?? null };
  });
  // Away from a game on the screen, a player is a colour, and no animal.
  const narrator = new Narrator(
    game ? seats : seats.map(({ colour }) => ({ colour, name: t(`colour.${colour}`) })),
    picture.board,
  );
  const status = h("p", { class: "status", role: "status" });
  const [rows, ways] = [h("div", { class: "stack" }), h("div", { class: "row" })];
  const answer = h("section", { class: "card answer" });
  const caveat = h("p");
  const provenance = h(
    "div",
    { class: "provenance" },
    caveat,
    mode.canChoose && wordButton("pencil", t("walk"), addressOf("walk")),
  );
  let realDie = query.die ? query.die === "real" : (game?.real_die ?? true);

  /** @param {Situation} asked */
  const ask = (asked) =>
    backend.giveRuling({
      seats: moverFirst(asked).map(({ colour }) => seats[catalogue.colours.indexOf(colour)]),
      marbles: Object.fromEntries(asked.players.map(({ colour, marbles }) => [colour, marbles])),
      dice: asked.dice,
      board: asked.board,
      rules: rulesText(asked.rules),
      real_die: realDie,
    });
  const usual = startOf(game);
  let situation = situationIn(query, usual, catalogue);
  let objection = "";
  /** @type {Ruling} */
  let ruling = await ask(situation).catch((error) => {
    if (mayPass(error)) throw error;
    objection = explain(error);
    return ask((situation = usual));
  });
  /** @type {Picked | undefined} */
  let picked;
  /** @type {Situation[]} */
  const earlier = [];
  /** Each change is judged by the backend, so changes wait their turn. @type {Promise<unknown>} */
  let changing = Promise.resolve();

  /** @param {Parameters<Change>[0]} changed */
  async function apply(changed) {
    const next = { ...situation, ...changed(situation) };
    try {
      const judged = await ask(next);
      await picture.open(next.board);
      if (changed === undone) earlier.pop();
      else if (JSON.stringify(next) !== JSON.stringify(situation)) earlier.push(situation);
      [situation, ruling, picked, objection] = [next, judged, undefined, ""];
    } catch (error) {
      if (!isRefusal(error, "bad-start")) throw error;
      objection = explain(error);
      sound.notThere();
    } finally {
      if (!signal.aborted) refresh();
    }
    if (objection) status.scrollIntoView({ block: "nearest" });
  }
  /** @type {Change} */
  const change = (changed) => (changing = changing.then(() => attempt(() => apply(changed))));
  const undone = () => earlier.at(-1) ?? {};
  const undo = iconButton("undo", t("editor.undo"), () => change(undone));
  /** The answer folds up, and brings other controls under the finger. @type {Change} */
  const endTurn = (changed) => Promise.all([ignoreTaps(page), change(changed)]);
  /** A double tap on the 6 is one 6. @param {number} face */
  function roll(face) {
    ignoreTaps(answer);
    change(({ dice }) => ({ dice: ruling.can_roll ? [...dice, face] : [face] }));
  }
  /** On a phone the picture is far above the answer, so the page goes there and back. @param {Allowed} move */
  async function act(move) {
    const [top, acting] = [scrollY, picture.act(move)];
    const atPicture = scrollY;
    status.textContent = narrator.step(move.events);
    if (!(await acting) || signal.aborted) return;
    if (scrollY === atPicture) scrollTo(0, top);
    status.textContent = t("referee.how");
  }
  /** @param {Picked | undefined} marble */
  function pick(marble) {
    const isSame = marble?.colour === picked?.colour && marble?.which === picked?.which;
    [picked, objection] = [isSame ? undefined : marble, ""];
    refresh();
    if (picked) picture.board.reveal([]);
  }
  picture.board.ontap = async (tap) => {
    const [marble, space] = [picture.marbleAt(tap, situation), picture.spaceAt(tap)];
    await changing;
    if (!picked) return pick(marble);
    const { colour, which } = picked;
    if (space !== undefined) change((now) => withMarble(now, colour, which, space));
  };

  function keepAddress() {
    const die = realDie ? "real" : "screen";
    replaceAddress("ruling", { query: { die, ...queryOf(situation), from: query.from } });
  }

  /** A ruling is only as true as its board, so the page says when that is one of ours. */
  function showProvenance() {
    const name = builtInName(situation.board);
    provenance.hidden = !name;
    fill(caveat, t(name === "standard" ? "referee.reconstruction" : "referee.invented"));
  }

  function refresh() {
    keepAddress();
    showProvenance();
    status.textContent =
      objection || (picked ? t("referee.picked", { name: narrator.name(picked.colour) }) : t("referee.how"));
    status.classList.toggle("task", Boolean(objection));
    picture.show(situation, ruling, picked);
    refill(rows, ...playerRows(situation, narrator, picked, { change, pick }));
    undo.disabled = !earlier.length;
    refill(
      answer,
      ...verdicts(situation, ruling, narrator, {
        endTurn,
        roll,
        act: (move) => attempt(() => act(move)),
      }),
    );
    const inPond = situation.players.map(({ colour }) => ({ colour, marbles: [0, 0] }));
    refill(
      ways,
      dropDown(t("board"), mountains(own, situation.board), situation.board, (board) =>
        change(() => ({ board, players: inPond, dice: [] })),
      ),
      mode.canChoose && wordButton("pencil", t("walk"), addressOf("walk")),
      ...optionChoices(situation.rules, (rules) => change(() => ({ rules }))),
    );
  }

  const playOn = async () => {
    await changing;
    const record = new Blob([(await ask(situation)).record]);
    const { id } = await (game?.starter ? backend.correctGame(game.id, record) : backend.importGame(record));
    mode.noteGame(id);
    if (!signal.aborted) go("game", { id });
  };
  const pictureCard = h(
    "section",
    { class: "card" },
    h("div", { class: "frame" }, picture.board.element),
    h("div", { class: "row caption-row" }, status, undo),
  );
  const cards = [
    card(t("referee.marbles"), rows),
    answer,
    card(
      t("referee.play-on"),
      h("p", {}, t("referee.play-on.how")),
      h(
        "div",
        { class: "row" },
        wordButton("play", t("referee.play-on"), pressed(playOn), { class: "button primary" }),
        realDieChoice(realDie, (isOn) => {
          realDie = isOn;
          keepAddress();
        }),
      ),
    ),
    card(t("referee.board"), ways, h("div", { class: "row" }, numbersChoice(picture.board))),
  ];
  const page = innerPage(
    t("referee"),
    h("div", { class: "columns referee" }, pictureCard, h("div", { class: "stack" }, ...cards)),
  );
  page.querySelector("header")?.append(provenance);
  if (game)
    page
      .querySelector("header")
      ?.append(wordButton("back", t("review.back"), addressOf("game", { id: game.id })));
  showProvenance();
  mount(t("referee"), page);
  await picture.open(situation.board);
  refresh();
}

/** @param {string} board A name or a line. */
function builtInName(board) {
  return catalogue.boards.find((name) => board === name || board === catalogue.lines[name]);
}

/** A game as it stands, or else two players in the pond of this device's mountain. @param {View} [game] @returns {Situation} */
function startOf(game) {
  if (game?.to_move) {
    const players = game.seats.map(({ colour, marbles }) => ({ colour, marbles }));
    const board = builtInName(game.board) ?? game.board;
    return { board, rules: game.rules, players, turn: game.to_move, dice: game.dice };
  }
  const players = catalogue.colours.slice(0, 2).map((colour) => ({ colour, marbles: [0, 0] }));
  return { board: lineUp.board, rules: lineUp.rules, players, turn: players[0].colour, dice: [] };
}
