import type { Cabinet } from "../../../src/cabinet/cabinet";
import type { Mode } from "../../../src/cabinet/status";
import type { Control } from "../../ports";

const STEPS: Partial<Record<Mode, string>> = { ready: "play", play: "play", initials: "sign" };

/** What a newcomer should do now: the line of the instruction card to light, and the buttons to blink. */
export function nextStep({ mode, status }: Cabinet): { step: string; invited: Control[] } {
  if (mode !== "attract") return { step: STEPS[mode] ?? "", invited: [] };
  const players = status.coinage === "free" ? 2 : status.credits;
  if (players === 0) return { step: "coin", invited: ["coin"] };
  return { step: "start", invited: players > 1 ? ["start1", "start2"] : ["start1"] };
}
