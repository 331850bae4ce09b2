// Holds the styles to the oldest browsers, which package.json names.

// The page works without these, or has a fallback beside them.
const OPTIONAL = ["css-overscroll-behavior", "css-touch-action", "extended-system-fonts"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: OPTIONAL }],
  },
};
