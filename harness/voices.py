"""Scripts that let a test or a benchmark follow what a page says."""

FOLLOW_LINES = """window.lines = [];
addEventListener("line", ({ detail: { fate, kind, lines: some } }) =>
  some.forEach((line) => lines.push({ ...line, fate, kind, at: performance.now() })));"""

NO_DEVICE_VOICE = "delete window.speechSynthesis;"


def device_voice(letters_a_second: float | None) -> str:
    """Headless Chromium has no voices, so these stand in. With no rate, a line takes no time."""
    return f"(({_DEVICE_VOICE}))({1000 / letters_a_second if letters_a_second else 0});"


_DEVICE_VOICE = """(letterMs) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = ["en-GB", "fr-BE", "nl-BE", "de-DE"].flatMap((lang) =>
    [false, true].map((localService) => ({ lang, localService, name: lang, voiceURI: lang + localService })));
  const queue = [];
  let timer;
  const begin = ([words] = queue) => {
    const end = () => {
      queue.shift();
      begin();
      words.onend?.();
    };
    if (!words) return;
    queueMicrotask(words.onstart);
    if (letterMs) timer = setTimeout(end, letterMs * words.text.length);
    else queueMicrotask(end);
  };
  const speak = (words) => {
    spoken.push({ text: words.text, pitch: words.pitch, ...words.voice });
    if (queue.push(words) === 1) begin();
  };
  const cancel = () => {
    clearTimeout(timer);
    queue.length = 0;
  };
  const value = { getVoices: () => voices, speak, cancel };
  Object.defineProperty(window, "speechSynthesis", { value, configurable: true });
}"""
