// A game at its own address.

/** @import {Visit} from "../shell/navigation.js" */
import { backend } from "../backend/backend.js";
import { downloadButton } from "../shell/downloads.js";
import { finishCard } from "../game/finish.js";
import { showInvitation } from "../game/invitation.js";
import { Connection } from "../game/connection.js";
import { Notices } from "../game/notices.js";
import { PlayArea } from "../game/play-area.js";
import { closeDialogs } from "../shell/dialog.js";
import { iconButton, wordButton } from "../shell/icons.js";
import { addressOf, go, showAgain } from "../shell/navigation.js";
import { sleep } from "../shell/pace.js";
import { rulesButton } from "../shell/rule-page.js";
import { muteButton, settingsButton } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { pressed } from "../shell/errors.js";
import { announce } from "../shell/voice.js";
import { t } from "../shell/words.js";

/** Everyone has this long with the winner before following another device into a rematch. */
const CHEER_MS = 5000;

/** @param {Visit} visit */
export async function show(visit) {
  const { id, signal, mount } = visit;
  const opening = await backend.viewGame(id);
  if (await showInvitation(visit, opening)) return;
  const connection = new Connection(opening, signal);
  const area = new PlayArea(connection, signal, t("game"));
  const notices = new Notices(area, connection);
  const undo = iconButton("undo", t("undo"), () => area.undo());
  let knownRematch = connection.latest.rematch;
  let wasOnline = false;
  let cheersUntil = Infinity;
  let refreshDevices = () => {};
  /** @type {ReturnType<typeof finishCard> | undefined} */
  let finish;

  const rematch = pressed(async () => {
    // The server knows whether the last rematch is still being played.
    const view = connection.latest.watching ? connection.latest : await backend.rematch(id);
    if (!signal.aborted) go("game", { id: view.rematch ?? id });
  });
  /** Only from a finish that this device has been showing. Otherwise its own button leads there. */
  const followRematch = async () => {
    if (!finish || !wasOnline || document.hidden) return;
    await sleep(cheersUntil - performance.now());
    if (!signal.aborted) go("game", { id: connection.latest.rematch ?? id });
  };
  connection.ongone = showAgain;
  connection.onchange = () => {
    const view = connection.latest;
    if (view.rematch && view.rematch !== knownRematch) followRematch();
    [knownRematch, wasOnline] = [view.rematch, connection.online];
    undo.disabled = !view.can_undo || !connection.online;
    notices.show();
    refreshDevices();
    area.update();
  };
  area.onrest = (view) => {
    area.element.classList.toggle("over", Boolean(view.winner));
    if (!view.winner) {
      finish?.element.remove();
      finish = undefined;
    } else if (finish) {
      finish.follow(view);
    } else {
      finish = finishCard(view, view.winner, area.narrator, rematch);
      cheersUntil = performance.now() + CHEER_MS;
      area.tray.element.after(finish.element);
      finish.element.querySelector("button")?.focus({ preventScroll: true });
      sound.fanfare();
      announce(finish.words);
    }
  };

  const share = async () => {
    closeDialogs();
    refreshDevices = await (await import("../game/devices.js")).openDevices(connection);
  };
  const forGrownUps = () => [
    wordButton("home", t("leave"), addressOf("home")),
    wordButton("devices", t("devices"), pressed(share)),
    wordButton("list", t("step-through"), addressOf("review", { id })),
    downloadButton(t("export"), () => backend.exportGame(id)),
  ];
  area.notices.append(notices.element);
  mount(t("game"), area.element);
  connection.onchange();
  keepAwake(signal);
  await area.open(
    undo,
    area.hints.button,
    rulesButton(() => connection.latest.rules),
    muteButton(),
    settingsButton(forGrownUps),
  );
}

/** Plain http on a home network has no wake lock, and the game does without. @param {AbortSignal} signal */
async function keepAwake(signal) {
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}
