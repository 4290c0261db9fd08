import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/"] },
  js.configs.recommended,
  { files: ["tictactoe/**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: ["tictactoe/server/{first_page,translate}.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
