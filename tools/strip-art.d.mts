export function stripArt(code: string): string;
