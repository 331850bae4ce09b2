// A static host serves the page under a doubled slash too. Its own addresses would then be wrong, and lie outside
// what the service worker has stored. So it moves to the plain address.

if (location.pathname.includes("//"))
  location.replace(location.pathname.replace(/\/+/g, "/") + location.search + location.hash);
