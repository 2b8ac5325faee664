export const ART: ReadonlyMap<string, readonly string[]>;
export function stripTypesAndArt(source: Uint8Array, sourcefile: string): { code: string; map: string };
export function stripArt(code: string): string;
