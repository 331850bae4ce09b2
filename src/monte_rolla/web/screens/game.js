// A game at its own address.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {Visit} from "../shell/navigation.js" */
import { backend } from "../backend/backend.js";
import { Connection } from "../game/connection.js";
import { Ending } from "../game/ending.js";
import { finishOf, firstInRematch } from "../game/finish.js";
import { showInvitation } from "../game/invitation.js";
import { nameOf } from "../game/narration.js";
import { Notices } from "../game/notices.js";
import { PlayArea } from "../game/play-area.js";
import { helpChoices, HELPS_IN_PLAY } from "../setup/helps.js";
import { keepAwake } from "../shell/awake.js";
import { choiceGroup } from "../shell/choices.js";
import { closeDialogs, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { downloadButton } from "../shell/downloads.js";
import { attempt, pressed } from "../shell/errors.js";
import { memberOf, reward } from "../shell/family.js";
import { askGrownUp } from "../shell/grown-up.js";
import { iconButton, wordButton } from "../shell/icons.js";
import { addressOf, go, goInstead, guardBack, showAgain } from "../shell/navigation.js";
import { unlock } from "../shell/padlock.js";
import { rulesButton } from "../shell/rule-page.js";
import { deviceSettings, muteButton, padlock } from "../shell/settings.js";
import { noteGame, station } from "../shell/station.js";
import { announce } from "../shell/voice.js";
import { t } from "../shell/words.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { id, signal, mount } = visit;
  const opening = await backend.viewGame(id);
  if (await showInvitation(visit, opening)) return;
  /** Where the marbles were put right, every device goes on in the corrected game. */
  const followCorrection = async () => {
    const latest = await backend.latestGame(id);
    if (latest.id !== id && !signal.aborted) goInstead("game", { id: latest.id });
    return latest.id !== id;
  };
  if (opening.replaced && (await followCorrection())) return;
  const held = station && (await import("../station/running.js"));
  const connection = new Connection(opening, signal);
  const area = new PlayArea(connection, signal, t("game"), (colour) => memberOf(colour).helps);
  const notices = new Notices(area, connection);
  const undo = iconButton("undo", t("undo"), () => area.undo());
  let knownRematch = connection.latest.rematch;
  let wasReplaced = opening.replaced;
  let wasOnline = false;
  let wasInPlay = !opening.winner;
  let isCelebrating = false;
  let refreshDevices = () => {};
  /** @type {(ReturnType<typeof finishOf> & {ending: Ending}) | undefined} */
  let finish;

  const rematch = pressed(async () => {
    // The server knows whether the last rematch is still being played.
    const next = connection.latest.watching
      ? (await backend.latestGame(id)).id
      : ((await backend.rematch(id, firstInRematch(connection.latest))).rematch ?? id);
    noteGame(next);
    if (!signal.aborted) go("game", { id: next });
  });
  /** Only from a finish that this device has been showing. Otherwise its own button leads there. */
  const followRematch = async () => {
    if (!finish || !wasOnline || document.hidden) return;
    await finish.ending.over;
    noteGame(connection.latest.rematch ?? id);
    if (!signal.aborted) go("game", { id: connection.latest.rematch ?? id });
  };
  const followUndo = () =>
    (undo.disabled = !connection.latest.can_undo || !connection.online || isCelebrating);
  connection.ongone = showAgain;
  connection.onchange = () => {
    const view = connection.latest;
    if (view.rematch && view.rematch !== knownRematch) followRematch();
    if (view.replaced && !wasReplaced) attempt(followCorrection);
    [knownRematch, wasReplaced, wasOnline] = [view.rematch, view.replaced, connection.online];
    followUndo();
    notices.show();
    refreshDevices();
    area.update();
  };
  area.onrest = (view) => {
    area.element.classList.toggle("over", Boolean(view.winner));
    if (!view.winner) {
      finish?.element.remove();
      finish?.ending.end();
      [finish, wasInPlay] = [undefined, true];
    } else if (finish) {
      finish.follow(view);
    } else {
      celebrate(view, view.winner);
    }
  };

  /** @param {View} view @param {Colour} winner */
  const celebrate = async (view, winner) => {
    const panel = finishOf(
      view,
      winner,
      area.narrator,
      wasInPlay ? reward(view) : [],
      rematch,
      held?.nextChildButton(),
    );
    finish = { ...panel, ending: new Ending(area, view, wasInPlay) };
    area.tray.element.after(panel.element);
    announce(panel.words);
    isCelebrating = true;
    followUndo();
    await finish.ending.over;
    isCelebrating = false;
    followUndo();
    panel.offer();
  };

  const share = async () => {
    closeDialogs();
    refreshDevices = await (await import("../game/devices.js")).openDevices(connection);
  };
  const openSettings = () =>
    openDialog(
      t("settings"),
      h(
        "div",
        { class: "row" },
        wordButton("home", t("leave"), addressOf("home")),
        !held && wordButton("devices", t("devices"), pressed(share)),
        !held &&
          !connection.latest.winner &&
          connection.latest.starter &&
          wordButton("scales", t("ruling.correct"), addressOf("ruling", { query: { from: id } }), {
            onclick: unlock,
          }),
        wordButton(
          "chart",
          t(connection.latest.winner ? "review" : "step-through"),
          addressOf("review", { id }),
          { onclick: unlock },
        ),
        downloadButton(t("export"), () => backend.exportGame(id)),
      ),
      held?.freeing(),
      ...connection.latest.seats
        .filter(({ mine }) => mine)
        .map((seat) =>
          choiceGroup(
            t("help.for", { name: nameOf(seat) }),
            ...helpChoices(memberOf(seat.colour), HELPS_IN_PLAY),
          ),
        ),
      ...deviceSettings(),
    );
  area.notices.append(notices.element);
  mount(t("game"), area.element);
  connection.onchange();
  keepAwake(signal);
  const leave = pressed(async () => (await askGrownUp(t("grown-up.leave"))) && go("home"));
  guardBack(() => !connection.latest.winner && !connection.latest.watching, leave, signal);
  await area.open(
    undo,
    area.hints.button,
    rulesButton(() => connection.latest.rules),
    muteButton(signal),
    padlock(openSettings),
  );
}
