import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".tools", "dist", "target"]),
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    // tsc knows every global, in JavaScript files too.
    rules: { "no-undef": "off" },
  },
  // The peer is installed only for the benchmark, which checks these files' types then.
  { files: ["bench/peer/*.mjs"], extends: [typescript.configs.disableTypeChecked] },
);
