/** The questions that put a panel's picture right. Each answer is kept at once. */
import { button, byId, element } from "../../../hal/hosts/web/dom";
import { CHOICES, type Settings } from "../../../src/cabinet/settings";
import type { CabinetLink } from "../link";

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
  if (degrees === 0 && !isMirrored) return settings;
  const mirrors = (settings.mirror === "on") !== isMirrored;
  // Seen through a mirror, a turn goes the other way.
  const rotation = ((settings.rotation + (mirrors ? degrees : 360 - degrees)) % 360) as Settings["rotation"];
  return { ...settings, rotation, mirror: mirrors ? "on" : "off" };
}

export function trueColoured(settings: Settings, patch: keyof typeof PATCHES): Settings {
  if (patch === "red") return settings;
  const { isInverted, isSwapped } = PATCHES[patch];
  return {
    ...settings,
    inversion: (settings.inversion === "on") !== isInverted ? "on" : "off",
    colourOrder: (settings.colourOrder === "swapped") !== isSwapped ? "swapped" : "normal",
  };
}

const TURNS = ["upright", "turned right", "upside down", "turned left"];

export async function askAboutPicture(link: CabinetLink): Promise<string> {
  const dialog = byId<HTMLDialogElement>("ask-picture");
  let { settings } = await link.report();
  await link.showCard(true);
  dialog.showModal();
  const closed = new Promise<undefined>((resolve) => (dialog.onclose = () => resolve(undefined)));

  /** Asks until an answer says that all is well, by giving back the very same settings. Returns false if the visitor gives up. */
  async function ask(question: string, answers: [content: Node | string, cure: () => Settings][]): Promise<boolean> {
    byId("question").textContent = question;
    let answer: (cured: Settings) => void;
    const buttons = answers.map(([content, cure]) => {
      const made = button("", () => answer(cure()));
      made.append(content);
      return made;
    });
    byId("answers").replaceChildren(...buttons);
    buttons[0].focus();
    for (;;) {
      const cured = await Promise.race([closed, new Promise<Settings>((resolve) => (answer = resolve))]);
      if (!cured || cured === settings) return cured !== undefined;
      const isChanged = JSON.stringify(cured) !== JSON.stringify(settings);
      await link.setPicture((settings = cured));
      byId("question").textContent =
        `${isChanged ? "The picture has changed." : "It moves no further that way."} ${question}`;
    }
  }

  const nudge = (name: "columnOffset" | "rowOffset", pixels: number): [string, () => Settings] => [
    `${name === "rowOffset" ? "Rows" : "Columns"} ${pixels > 0 ? "+" : "−"}${Math.abs(pixels)}`,
    () => ({ ...settings, [name]: Math.max(CHOICES[name][0], Math.min(-CHOICES[name][0], settings[name] + pixels)) }),
  ];
  try {
    const isRight =
      (await ask(
        "Which way up is the writing on the panel?",
        APPEARANCES.map((it) => [cardLike(it), () => upright(settings, it)]),
      )) &&
      (await ask(
        "What colour is the patch?",
        (Object.keys(PATCHES) as (keyof typeof PATCHES)[]).map((it) => [patchOf(it), () => trueColoured(settings, it)]),
      )) &&
      (await ask("Is there a white line on all four edges? On a small panel, move the picture until there is.", [
        ["Yes", () => settings],
        ...(["columnOffset", "rowOffset"] as const).flatMap((name) => [-10, -1, 1, 10].map((by) => nudge(name, by))),
      ]));
    return isRight ? "The picture is right, and the cabinet will remember." : "";
  } finally {
    dialog.close();
    await link.showCard(false);
  }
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
