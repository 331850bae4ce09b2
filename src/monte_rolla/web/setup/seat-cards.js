// Who plays: a card for each colour, worked by pictures alone.

/** @import {PlannedSeat} from "./plan.js" */
import { catalogue } from "../shell/catalogue.js";
import { choice, setChecked } from "../shell/choices.js";
import { h } from "../shell/dom.js";
import { art, icon, picture } from "../shell/icons.js";
import { hush, speak } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { plan, players } from "./plan.js";

export function seatCards() {
  const refresh = (said = "") => {
    for (const card of cards) card.refresh();
    if (!said) return;
    hush();
    speak(said);
  };
  const cards = plan.seats.map((seat) => seatCard(seat, refresh));
  refresh();
  return h("div", { class: "seat-cards" }, ...cards.map((card) => card.element));
}

/** @param {PlannedSeat} seat @param {(said?: string) => void} changed */
function seatCard(seat, changed) {
  const { colour } = seat;
  const colourName = t(`colour.${colour}`);
  /** @param {PlannedSeat["who"]} who */
  const sit = (who) => {
    seat.who = who;
    // A game needs two, so a computer takes the next free seat.
    const spare = plan.seats.find((other) => other !== seat && other.who === "nobody");
    if (players().length < 2 && spare) spare.who = "computer";
    changed(`${colourName}: ${t(`seat.${who}`)}`);
  };
  const whoPictures = { person: picture("child"), computer: picture("robot-greedy"), nobody: icon("close") };
  const whos = /** @type {PlannedSeat["who"][]} */ (Object.keys(whoPictures)).map((who) => ({
    who,
    label: choice(
      { group: `who-${colour}`, checked: false, title: t(`seat.${who}`), onchange: () => sit(who) },
      whoPictures[who],
    ),
  }));
  const levels = catalogue.levels.map((level) => {
    const onchange = () => {
      seat.level = level;
      changed(t(`level.${level}`));
    };
    return choice(
      { group: `level-${colour}`, checked: seat.level === level, title: t(`level.${level}`), onchange },
      picture(`robot-${level}`),
    );
  });
  /** @type {HTMLInputElement} */
  const name = h("input", {
    type: "text",
    class: "for-person",
    value: seat.name,
    maxlength: catalogue.limits.player_name,
    autocomplete: "off",
    spellcheck: "false",
    placeholder: t("seat.name"),
    "aria-label": t("seat.name-of", { colour: colourName }),
    oninput: () => (seat.name = name.value),
  });
  const onswim = () => {
    plan.swimmer = colour;
    changed(t("seat.swam", { name: seat.name || colourName }));
  };
  const swimmer = choice(
    { group: "swimmer", checked: false, title: t("seat.swam", { name: colourName }), onchange: onswim },
    picture("swimmer"),
  );
  swimmer.classList.add("swimmer");
  const portrait = h(
    "div",
    { class: "portrait", "data-tappable": true, onclick: () => seat.who === "nobody" && sit("person") },
    art(`${colour}-animal`, "animal"),
    art(`${colour}-marble`, "third"),
  );
  const element = h(
    "div",
    { class: "seat-card", role: "group", "aria-label": colourName, "data-colour": colour },
    portrait,
    swimmer,
    h("div", { class: "row who-sits" }, ...whos.map(({ label }) => label)),
    name,
    h("div", { class: "row for-computer", role: "group", "aria-label": t("seat.level") }, ...levels),
  );
  const refresh = () => {
    element.dataset.who = seat.who;
    for (const { who, label } of whos) setChecked(label, who === seat.who);
    setChecked(swimmer, players()[0] === seat);
  };
  return { element, refresh };
}
