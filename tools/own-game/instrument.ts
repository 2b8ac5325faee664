/** Adds probes to a game's code. They move no code to another line, so a source map still gives the line. */
import { createRequire } from "node:module";
import type TypeScript from "typescript";

/** Says what goes before and after a node, if anything. */
export type Probing = (node: TypeScript.Node) => readonly [before: string, after: string] | undefined;

/** It takes a third of a second to load, and many games have nothing to guard. */
const typescript = (): typeof TypeScript => createRequire(import.meta.url)("typescript");

export function withProbes(text: string, file: string, ...probings: Probing[]): string {
  const ts = typescript();
  let probed = "";
  let copied = 0;
  const insert = (at: number, words: string): void => {
    probed += text.slice(copied, at) + words;
    copied = at;
  };
  const visit = (node: TypeScript.Node): void => {
    const probes = probings.map((it) => it(node)).filter((it) => it !== undefined);
    for (const [before] of probes) insert(node.getStart(), before);
    ts.forEachChild(node, visit);
    for (const [, after] of probes.reverse()) insert(node.end, after);
  };
  ts.forEachChild(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true), visit);
  return probed + text.slice(copied);
}

/** A loop that never ends becomes an error at its line, and a throw of what is not an Error has a line too. */
export const guards: Probing = (node) => {
  const ts = typescript();
  const { parent } = node;
  if (ts.isIterationStatement(parent, false) && parent.statement === node) return ["{__inspector.lap();", "}"];
  return ts.isThrowStatement(parent) ? [" __inspector.thrown((", "))"] : undefined;
};

export function needsGuards(text: string): boolean {
  return /\b(for|while)\s*\(|\bthrow\b/.test(text);
}

/** A module with its guards, which it imports from the path `inspector`. */
export function guard(text: string, file: string, inspector: string): string {
  if (!needsGuards(text)) return text;
  return `${withProbes(text, file, guards)}\n;import * as __inspector from ${JSON.stringify(inspector)};`;
}
