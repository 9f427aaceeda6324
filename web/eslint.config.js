import js from "@eslint/js";
import globals from "globals";

const built = { CATALOGUE: "readonly", RULEBOOK: "readonly", OFFLINE: "readonly" };
const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: make elements with shared/dom.js.",
}));

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": ["error", ...writesMarkup],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["shared/**", "replay/**", "app/**", "test/**"],
    languageOptions: { globals: { ...globals.browser, ...built } },
  },
  { files: ["tools/**", "test/**", "module/**"], languageOptions: { globals: globals.node } },
];
