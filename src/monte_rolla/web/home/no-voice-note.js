// Where nothing can speak the language, a grown-up is told once, without asking.

import { deviceVoice } from "../audio/device-voice.js";
import { hasClips } from "../audio/voice.js";
import { readStored, store } from "../device/local-storage.js";
import { h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { sleep } from "../ui/pace.js";
import { language, t } from "../ui/words.js";

const KEY = "monte-rolla-no-voice";
/** A browser lists its voices late. */
const VOICES_MS = 1500;

/** @param {HTMLElement} screen @param {AbortSignal} signal */
export async function tellOfNoVoice(screen, signal) {
  await sleep(VOICES_MS);
  if (signal.aborted || hasClips() || deviceVoice() || readStored(KEY)[language]) return;
  store(KEY, { ...readStored(KEY), [language]: true });
  /** @type {HTMLElement} */
  const note = h(
    "div",
    { class: "notice no-voice", role: "status" },
    icon("muted"),
    h("p", {}, t("sound.no-voice.note")),
    iconButton("close", t("close"), () => note.remove()),
  );
  screen.append(note);
}
