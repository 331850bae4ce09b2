// Which `Transport` the page uses. The static site gets its own version of this file.

export { httpTransport as transport } from "./http-transport.js";
