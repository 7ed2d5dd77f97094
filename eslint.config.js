import js from "@eslint/js";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    {
        rules: {
            // The type checker knows the browser's and Node's globals, and finds any other.
            "no-undef": "off",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            eqeqeq: "error",
            // A world's words must stay text.
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
            ],
        },
    },
];
