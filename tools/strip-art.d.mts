import type { Identifier, NamedDeclaration, Node } from "typescript";

export function stripTypesAndArt(source: string | Uint8Array, sourcefile: string): { code: string; map: string };
export function stripArt(code: string): string;
export function findArt(code: string): { art: NamedDeclaration[]; strays: Identifier[] };
export function descendants(node: Node, enters?: (it: Node) => boolean): Node[];
