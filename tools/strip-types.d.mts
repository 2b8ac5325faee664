export function stripTypes(source: Uint8Array, sourcefile: string): { code: string; map: string };
