import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { stripArt } from "./tools/strip-art.mjs";

const PRIVATE_INDEX = { regex: "/core/index/", message: "The index is private to the core. Ask the mix." };

/** Refuses what XS does in floating point, except in art, which only the baker runs. */
const noFloats = {
  create(context) {
    const withoutArt = stripArt(context.sourceCode.text);
    const refuse = (message) => (node) => {
      if (withoutArt[node.range[0]] !== " ") context.report({ node, message });
    };
    return {
      "[operator=/^\\u002F=?$/]": refuse("XS divides in soft floating point. Use divide()."),
      "UnaryExpression[operator='-'][argument.type!='Literal']": refuse(
        "On XS, -x is a double when x is 0. Write 0 - x.",
      ),
    };
  },
};

function imports(files, ...patterns) {
  const rule = ["error", { patterns: [...patterns, PRIVATE_INDEX] }];
  return { files, rules: { "@typescript-eslint/no-restricted-imports": rule } };
}

const PARTS = [
  "core",
  "kit",
  "games",
  "library",
  "testing",
  "view",
  "sound",
  "cabinet",
  "catalogue",
  "firmware",
  "tools",
  "test",
];

const ONLY_PORTS = [
  { regex: "^[^.]", message: "src/ imports no package and no Moddable module." },
  { regex: "/hal/(?!ports$)", message: "Of hal/, src/ imports only the ports." },
];

/** Lets a part of `src/` import the ports, its own folder and the parts below it, and nothing else. */
function part(files, below) {
  const others = PARTS.filter((it) => !below.includes(it));
  const message = `This may import only the ports and ${below.join(", ")}.`;
  const regex = `^\\.\\.?/(\\.\\./)*(${others.join("|")})(/|$)`;
  return imports([files], ...ONLY_PORTS, { regex, message });
}

const HOSTS = ["moddable", "esp32", "simulator", "virtual", "web", "headless"];

/** Keeps a host out of the others, but for the one that it is built on. */
function host(name, builtOn) {
  const others = HOSTS.filter((it) => it !== name && it !== builtOn);
  const message = "No host imports another. Move what they share up into hal/hosts/.";
  return imports([`hal/hosts/${name}/**`], { regex: `^(\\.\\./)+(hosts/)?(${others.join("|")})/`, message });
}

export default defineConfig(
  { ignores: ["dist", "baked", "test/releases/*/", "**/*.baked.ts"] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["{src,hal,tools,pictures,examples}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**"],
    plugins: { rubble: { rules: { "no-floats": noFloats } } },
    rules: {
      "rubble/no-floats": "error",
      // With no environment declared, this refuses every Moddable, DOM and Node global.
      "no-undef": "error",
      // A subclass with no constructor of its own costs XS 5,000 instructions and some doubles to make.
      "@typescript-eslint/no-useless-constructor": "off",
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Use a seeded Random." }],
      "no-restricted-syntax": [
        "error",
        { selector: "BinaryExpression[operator='instanceof']", message: "Subscribe to the kind instead." },
      ],
    },
  },
  { files: ["examples/**"], rules: { "@typescript-eslint/no-useless-constructor": "off" } },
  { files: ["src/kit/art/**"], rules: { "rubble/no-floats": "off" } },
  imports(["src/*.ts"], ...ONLY_PORTS),
  part("src/firmware.ts", ["core", "kit", "view", "sound", "cabinet", "catalogue"]),
  part("src/catalogue.ts", ["kit", "sound", "cabinet"]),
  part("src/core/**", ["core"]),
  part("src/kit/**", ["core", "kit"]),
  part("src/games/**", ["core", "kit", "games", "library"]),
  part("src/cabinet/**", ["core", "kit", "cabinet"]),
  part("src/sound/**", ["core", "kit", "sound"]),
  part("src/view/**", ["core", "kit", "view"]),
  imports(["hal/**"], {
    regex: "/(hosts|src)/",
    message: "Outside hal/hosts/, hal/ imports no host and nothing from src/.",
  }),
  imports(["tools/**", "hal/hosts/*.ts"]),
  host("moddable"),
  host("esp32", "moddable"),
  host("simulator", "moddable"),
  host("virtual"),
  host("web", "virtual"),
  host("headless", "virtual"),
);
