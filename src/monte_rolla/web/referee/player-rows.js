// The players' rows: whose turn it is, and where each marble lies. They do all that a tap on the picture does.

/** @import {Colour} from "../backend/types.js" */
/** @import {Narrator} from "../game/narration.js" */
/** @import {Player, Situation} from "./situation.js" */
import { catalogue } from "../backend/catalogue.js";
import { choice, dropDown } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { art, iconButton } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { oneEarlier, withMarble, withPlayer } from "./situation.js";

/**
 * @typedef {{colour: Colour, which: number}} Picked The marble that the next tap on the picture places.
 * @typedef {(change: (now: Situation) => Partial<Situation>) => unknown} Change
 */

/**
 * @param {Situation} situation @param {Narrator} narrator @param {Picked | undefined} picked
 * @param {{change: Change, pick: (marble: Picked) => void}} on
 */
export function playerRows(situation, narrator, picked, { change, pick }) {
  const { players, turn } = situation;
  /** @type {[string, string][]} */
  const spaces = narrator.board.scene.places.map(({ kind }, number) => [
    String(number),
    t("editor.space", { number, kind: t(`kind.${kind}`) }),
  ]);
  /** @param {Player} player @param {number} seat */
  const row = ({ colour, marbles }, seat) => {
    const name = narrator.name(colour);
    const places = marbles.map((space, which) => {
      const values = { name, number: which + 1 };
      const isPicked = picked?.colour === colour && picked.which === which;
      const props = {
        class: "round",
        "aria-label": t("referee.pick", values),
        "aria-pressed": String(isPicked),
      };
      return h(
        "div",
        { class: "marble-place" },
        h("button", { ...props, onclick: () => pick({ colour, which }) }, art(`${colour}-marble`)),
        dropDown(t("referee.space", values), spaces, String(space), (to) =>
          change((now) => withMarble(now, colour, which, Number(to))),
        ),
      );
    });
    const onchange = () => change(() => ({ turn: colour, dice: [] }));
    const earlier = iconButton("up", t("referee.earlier", { name }), () =>
      change((now) => oneEarlier(now, colour)),
    );
    earlier.disabled = seat === 0;
    return h(
      "div",
      { class: "placed", role: "group", "aria-label": name, "data-colour": colour },
      choice(
        { group: "turn", checked: colour === turn, title: t("referee.turn", { name }), onchange },
        h("bdi", {}, name),
      ),
      ...places,
      players.length > 2 && earlier,
    );
  };
  const party = catalogue.colours.map((colour) => {
    const onchange = (/** @type {boolean} */ plays) => change((now) => withPlayer(now, colour, plays));
    const checked = players.some((each) => each.colour === colour);
    const title = t("referee.plays", { name: narrator.name(colour) });
    const disabled = checked && players.length <= 2;
    return choice({ checked, disabled, title, onchange }, art(`${colour}-marble`));
  });
  return [
    h("div", { class: "row who", role: "group", "aria-label": t("who-plays") }, ...party),
    ...players.map(row),
  ];
}
