import type { GameDeclaration } from "../kit/declaration";

export const BRAND = "Rubble";

/** What tells a game from the others. The one that has the cabinet's own title goes by its name. */
export function nameOf({ title, name }: GameDeclaration): string {
  return title === BRAND ? name : title;
}
