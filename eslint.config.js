import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: [".venv", "src/monte_rolla/web/vendor"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements with h().",
        })),
      ],
    },
  },
  // The page keeps to the oldest browsers, which package.json names. They have ES2022, but for these parts.
  {
    files: ["src/**"],
    plugins: { compat },
    // The page asks whether these exist before it uses them.
    settings: {
      polyfills: [
        "navigator.wakeLock",
        "document.fullscreenEnabled",
        "document.fullscreenElement",
        "document.exitFullscreen",
      ],
    },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        ...[
          "StaticBlock",
          "AwaitExpression:not(:function AwaitExpression)",
          "MemberExpression[object.name='AbortSignal'][property.name=/^(any|timeout)$/]",
        ].map((selector) => ({ selector, message: "Safari 15.4 lacks this, or gets it wrong." })),
      ],
    },
  },
  // Only the backend reaches the network, only navigation reads the address, and only `board/` the picture.
  {
    files: ["src/**"],
    ignores: ["**/backend/**", "**/ui/navigation.js", "**/service-worker.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        "fetch",
        "WebSocket",
        "XMLHttpRequest",
        "EventSource",
        "location",
        "history",
      ],
    },
  },
  {
    files: ["src/**"],
    ignores: ["**/web/board/**", "**/backend/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            "**/board/flat/*",
            "**/board/mountain/*",
            "**/backend/http-transport.js",
            "**/backend/worker/*",
          ],
        },
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
