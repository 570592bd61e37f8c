import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022, globals: globals.browser },
        rules: {
            eqeqeq: "error",
            "max-len": ["error", { code: 120 }],
            "no-eval": "error",
            "no-var": "error",
            "prefer-const": "error",
            semi: "error",
        },
    },
];
