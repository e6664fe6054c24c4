import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { files: ["**/page.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/{server,mutant,caller}.js"], languageOptions: { globals: globals.node, sourceType: "commonjs" } },
  ...typescript.configs.recommendedTypeChecked.map((rules) => ({ ...rules, files: ["**/*.ts"] })),
  { files: ["**/*.ts"], languageOptions: { parserOptions: { projectService: true } } },
];
