import type { Identifier, NamedDeclaration } from "typescript";

export function stripTypesAndArt(source: Uint8Array, sourcefile: string): { code: string; map: string };
export function stripArt(code: string): string;
export function findArt(code: string): { art: NamedDeclaration[]; strays: Identifier[] };
