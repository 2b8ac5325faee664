import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const PARTS = [
  "core",
  "art",
  "game",
  "library",
  "testing",
  "deluxe",
  "games",
  "catalogue",
  "pilot",
  "view",
  "sound",
  "cabinet",
  "hal",
  "tools",
  "test",
];

const PRIVATE_INDEX = { regex: "/core/index/", message: "The index is private to the core. Ask the mix." };

/** What the baker alone runs: a look's `draw` and a sound's `make`. */
const NOT_ART = ":not(Property[key.name=/^(draw|make)$/] *)";

/** Lets `src/<layer>` import itself, the layers below it and the listed type-only modules, and nothing else. */
function layer(name, below, typesOnly = []) {
  const up = "(\\.\\./)+";
  const others = PARTS.filter((it) => !below.includes(it));
  const exceptions = typesOnly.map((it) => `(?!${it}$)`).join("");
  const patterns = [
    { regex: "^[^.]", message: "src/ imports no package and no Moddable module." },
    { regex: `^${up}${exceptions}(${others.join("|")})(/|$)`, message: `src/${name} may import ${below.join(", ")}.` },
    PRIVATE_INDEX,
    ...typesOnly.map((it) => ({ regex: `^${up}${it}$`, allowTypeImports: true, message: "Import only its types." })),
  ];
  return { files: [`src/${name}/**`], rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

const HOSTS = ["moddable", "esp32", "simulator", "browser", "headless"];

/** Keeps a host out of the others. `moddable` is the common part of the two hosts that name it. */
function host(name, builtOn) {
  const others = HOSTS.filter((it) => it !== name && it !== builtOn);
  const regex = `^(\\.\\./)+(hosts/)?(${others.join("|")})/`;
  const patterns = [{ regex, message: "No host imports another. Move what they share up into hal/." }, PRIVATE_INDEX];
  return { files: [`hal/hosts/${name}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist", "baked", "**/*.baked.ts"] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["{src,hal,tools,examples}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**"],
    rules: {
      // With no environment declared, this refuses every Moddable, DOM and Node global.
      "no-undef": "error",
      // A subclass with no constructor of its own costs XS 5,000 instructions and some doubles to make.
      "@typescript-eslint/no-useless-constructor": "off",
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Use a seeded Random." }],
      "no-restricted-syntax": [
        "error",
        { selector: `[operator=/^\\u002F=?$/]${NOT_ART}`, message: "XS divides in soft floating point. Use divide()." },
        {
          selector: `UnaryExpression[operator='-'][argument.type!='Literal']${NOT_ART}`,
          message: "On XS, -x is a double when x is 0. Write 0 - x.",
        },
        { selector: "BinaryExpression[operator='instanceof']", message: "Subscribe to the kind instead." },
      ],
    },
  },
  {
    files: ["src/*.ts"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "^(?!\\./|\\.\\./hal/ports$)", message: "src/ imports only the ports' types." },
            PRIVATE_INDEX,
          ],
        },
      ],
    },
  },
  { files: ["examples/**"], rules: { "@typescript-eslint/no-useless-constructor": "off" } },
  layer("core", ["core"]),
  { files: ["src/art/**"], rules: { "no-restricted-syntax": "off" } },
  layer("art", ["core", "art", "game"]),
  layer("game", ["core", "art", "game"]),
  // Deluxe is written as a user's game is.
  layer("deluxe", ["library", "art", "deluxe"]),
  layer("pilot", ["core", "game", "pilot"]),
  layer("cabinet", ["core", "game", "games", "catalogue", "pilot", "sound", "cabinet"], ["hal/ports"]),
  layer("sound", ["core", "art", "game", "catalogue", "sound"], ["hal/ports"]),
  layer("view", ["core", "game", "view"], ["hal/ports", "cabinet/status"]),
  {
    files: ["hal/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "/hosts/", message: "What hosts share names none." }, PRIVATE_INDEX] },
      ],
    },
  },
  { files: ["tools/**"], rules: { "no-restricted-imports": ["error", { patterns: [PRIVATE_INDEX] }] } },
  host("moddable"),
  host("esp32", "moddable"),
  host("simulator", "moddable"),
  host("browser"),
  host("headless"),
);
