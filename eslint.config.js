import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "sdk/js/types/", "data/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "max-lines-per-function": ["error", { max: 80, skipBlankLines: true, skipComments: true }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // What players type stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["sdk/js/src/node.js", "sdk/js/test/**", "sdk/js/scenarios/**"],
    languageOptions: { globals: globals.node },
  },
];
