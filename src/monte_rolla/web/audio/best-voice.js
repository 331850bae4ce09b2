// Which of a device's voices may speak, and in what order. It is pure.

/** Apple lists these beside its natural voices: Eloquence's, and the jokes. It translates their names, but not their ids. */
const ROBOTIC =
  /eloquence|espeak|^com\.apple\.speech\.synthesis\.voice\.(albert|badnews|bahh|bells|boing|bubbles|cellos|deranged|fred|goodnews|hysterical|junior|kathy|organ|princess|ralph|trinoids|whisper|zarvox)$/i;
/** Chromium gives a voice's name as its id. */
const ROBOTIC_NAME =
  /\b(espeak|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley|albert|bad news|bahh|bells|boing|bubbles|cellos|fred|good news|jester|junior|kathy|organ|ralph|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const FINE = /premium|enhanced|natural/i;

/** @param {string} tag */
const plain = (tag) => tag.toLowerCase().replace("_", "-");

/**
 * Only voices on the device count: the others send the text to a server. A robotic one comes last.
 * @template {Pick<SpeechSynthesisVoice, "lang" | "localService" | "name" | "voiceURI" | "default">} V
 * @param {V[]} voices @param {string} language @param {readonly string[]} regions The browser's language tags, in order.
 */
export function voicesFor(voices, language, regions) {
  const usual = new Intl.Locale(language).maximize();
  const wanted = [...regions, `${language}-${usual.region}`].map(plain);
  /** @param {V} voice The lower the better. */
  const rank = ({ lang, name, voiceURI, default: isDefault }) => {
    const [region, id] = [wanted.indexOf(plain(lang)), `${name} ${voiceURI}`];
    return (
      1000 * Number(ROBOTIC.test(voiceURI) || ROBOTIC_NAME.test(name)) +
      4 * (region < 0 ? 99 : region) -
      2 * Number(FINE.test(id)) -
      Number(Boolean(isDefault))
    );
  };
  return voices
    .filter(({ localService, lang }) => localService && plain(lang).split("-")[0] === language)
    .sort((a, b) => rank(a) - rank(b));
}
