// Which `Backend` the page uses. The static site gets its own version of this file.

export { httpBackend as backend } from "./http.js";
