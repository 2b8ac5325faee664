import { expect, it } from "vitest";
import { stripArt } from "../../tools/strip-art.mjs";

const squeezed = (code) => stripArt(code).replace(/\s+/g, " ").trim();

it("takes out the baker's options and whatever only they used, and moves nothing", () => {
  const code = `import { ring, tone } from "rubble/art";
import { look, sound, units } from "rubble";
const SIZE = 12;
const SIDES = 6;
function wheel() { return [ring(SIZE, SIDES)]; }
const LOOK = look({ name: "a", colour: "red", draw: wheel, poses: 2 });
const HUM = sound({ name: "b", make(length) { return tone(length, 9); } });
export const RADIUS = units(SIZE);`;
  expect(squeezed(code)).toBe(
    'import { look, sound, units } from "rubble"; const SIZE = 12; const LOOK = look({ name: "a", poses: 2 }); ' +
      'const HUM = sound({ name: "b", }); export const RADIUS = units(SIZE);',
  );
  expect(stripArt(code).indexOf("export")).toBe(code.indexOf("export"));
});

it("follows a name that a bundler has changed, and a shorthand option", () => {
  const code = 'import { look as look2 } from "rubble"; const draw = () => []; look2({ name: "a", draw });';
  expect(squeezed(code)).toBe('import { look as look2 } from "rubble"; look2({ name: "a", });');
});

it("keeps what is exported, what the rules use too, and a look that only art uses", () => {
  const kept = `import { ring } from "rubble/art"; import { look } from "rubble"; const SHAPE = 1; const A = look({ name: "a" });
export { SHAPE }; export const wheel = () => ring(3); other({ draw: 1 });`;
  expect(squeezed(`${kept} look({ draw: () => [ring(SHAPE), A, wheel()] });`)).toBe(
    `${kept.replace("\n", " ")} look({ });`,
  );
});
