// Which voice speaks and what it is told, and a check that it can be heard.

import { chosenVoice, deviceVoice, deviceVoices } from "../audio/device-voice.js";
import { sound } from "../audio/sound.js";
import { hasClips, say, usesClips } from "../audio/voice.js";
import { prefer, preferences } from "../device/preferences.js";
import { choice, choiceGroup, dropDown } from "../ui/choices.js";
import { fill, h } from "../ui/dom.js";
import { wordButton } from "../ui/icons.js";
import { script, t } from "../ui/words.js";

export function voiceSettings() {
  const [about, result] = [h("div", { class: "about-voice" }), h("p", { role: "status" })];
  const check = () => {
    sound.home();
    say("answer", { key: "sample" });
    result.textContent = t(preferences.muted ? "sound.muted" : "sound.volume");
  };
  const describe = () =>
    fill(
      about,
      usesClips()
        ? h("p", { class: "small" }, t("sound.own.about"))
        : deviceVoice()
          ? setting("sayNames", "sound.names")
          : h("p", {}, t("sound.no-voice")),
    );
  /** @type {[string, string][]} */
  const voices = deviceVoices().map(({ voiceURI, name }) => [voiceURI, name]);
  if (hasClips()) voices.unshift(["", t("sound.own")]);
  const list = dropDown(t("sound.voice"), voices, chosenVoice()?.voiceURI ?? "", (voice) => {
    prefer({ voices: { ...preferences.voices, [script.language]: voice } });
    describe();
    check();
  });
  describe();
  return choiceGroup(
    t("sound"),
    voices.length > 0 && list,
    wordButton("sound", t("sound.check"), check),
    result,
    about,
    setting("explain", "sound.explain"),
  );
}

/** @param {"sayNames" | "explain"} name @param {string} key */
function setting(name, key) {
  return choice(
    { checked: preferences[name], onchange: (isOn) => prefer({ [name]: isOn }) },
    h("span", { class: "explained" }, h("b", {}, t(key)), h("small", {}, t(`${key}.means`))),
  );
}
