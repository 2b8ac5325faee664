/** The questions that put a panel's picture right. Each answer is kept at once. */
import { byId, element } from "../../../hal/hosts/web/dom";
import { CHOICES, type Settings } from "../../../src/cabinet/settings";
import type { CabinetLink } from "../link";
import { ask, closeDialog } from "./common";

/** How the card looks: mirrored left to right if so, and then turned clockwise by so many degrees. */
export interface Appearance {
  readonly degrees: number;
  readonly isMirrored: boolean;
}

export const APPEARANCES: readonly Appearance[] = [false, true].flatMap((isMirrored) =>
  [0, 90, 180, 270].map((degrees) => ({ degrees, isMirrored })),
);

/** What the red patch can look like. */
export const PATCHES = {
  red: { isInverted: false, isSwapped: false },
  blue: { isInverted: false, isSwapped: true },
  cyan: { isInverted: true, isSwapped: false },
  yellow: { isInverted: true, isSwapped: true },
};

export function upright(settings: Settings, { degrees, isMirrored }: Appearance): Settings {
  const mirrors = (settings.mirror === "on") !== isMirrored;
  // Seen through a mirror, a turn goes the other way.
  const rotation = ((settings.rotation + (mirrors ? degrees : 360 - degrees)) % 360) as Settings["rotation"];
  return { ...settings, rotation, mirror: mirrors ? "on" : "off" };
}

export function trueColoured(settings: Settings, patch: keyof typeof PATCHES): Settings {
  const { isInverted, isSwapped } = PATCHES[patch];
  return {
    ...settings,
    inversion: (settings.inversion === "on") !== isInverted ? "on" : "off",
    colourOrder: (settings.colourOrder === "swapped") !== isSwapped ? "swapped" : "normal",
  };
}

const TURNS = ["upright", "turned right", "upside down", "turned left"];

const HINT = "If the panel is dark or all white, check its wires and its controller in step 2.";

/** What is shown, and the settings that put the picture right if it is true. */
type Answer = [content: Node | string, cure: (settings: Settings) => Settings];

/** Each question's first answer says that all is well. */
function questions(): Record<string, Answer[]> {
  const colours = Object.keys(PATCHES) as (keyof typeof PATCHES)[];
  const nudges = (["columnOffset", "rowOffset"] as const).flatMap((name) =>
    [-10, -1, 1, 10].map((by) => nudge(name, by)),
  );
  return {
    "Which way up is the writing on the panel?": APPEARANCES.map((it) => [cardLike(it), (now) => upright(now, it)]),
    "What colour is the patch?": colours.map((it) => [patchOf(it), (now) => trueColoured(now, it)]),
    "Is there a white line on all four edges? If not, move the picture.": [["Yes", (now) => now], ...nudges],
  };
}

export async function askAboutPicture(link: CabinetLink): Promise<string> {
  let { settings } = await link.report();
  await link.showCard(true);
  try {
    for (const [question, answers] of Object.entries(questions())) {
      const contents = [...answers.map(([content]) => content), "Stop"];
      // It is asked until all is well, so that the visitor sees the result of each answer.
      for (let chosen = await ask(question, HINT, contents); chosen !== 0;) {
        if (chosen === undefined || chosen === answers.length) return "";
        const cured = answers[chosen][1](settings);
        const news =
          JSON.stringify(cured) === JSON.stringify(settings) ? "It moves no further" : "The picture has changed";
        await link.setPicture((settings = cured));
        chosen = byId<HTMLDialogElement>("ask").open
          ? await ask(`${news}. ${question}`, HINT, contents, chosen)
          : undefined;
      }
    }
    return "The picture is right, and the cabinet will remember.";
  } finally {
    closeDialog();
    await link.showCard(false);
  }
}

function nudge(name: "columnOffset" | "rowOffset", pixels: number): Answer {
  const [least] = CHOICES[name];
  const label = `${name === "rowOffset" ? "Rows" : "Columns"} ${pixels > 0 ? "+" : "−"}${Math.abs(pixels)}`;
  return [label, (now) => ({ ...now, [name]: Math.max(least, Math.min(-least, now[name] + pixels)) })];
}

function cardLike({ degrees, isMirrored }: Appearance): Node {
  const card = element("span", "test-card", "THIS WAY UP");
  card.ariaHidden = "true";
  card.style.transform = `rotate(${degrees}deg) scaleX(${isMirrored ? -1 : 1})`;
  return element("span", "", card, `${TURNS[degrees / 90]}${isMirrored ? ", backwards" : ""}`);
}

function patchOf(colour: string): Node {
  const patch = element("span", "patch");
  patch.style.background = colour;
  return element("span", "", patch, colour);
}
