/** Adds the inspector's probes to a game's file. They take no line of their own but the last. */
import { createRequire } from "node:module";
import type TypeScript from "typescript";
import { INSPECTOR } from "./plugin";

/** It takes a third of a second to load, and most files have no loop. */
const typescript = (): typeof TypeScript => createRequire(import.meta.url)("typescript");

/** Counts the laps of each loop, so that one which never ends is an error at its line, and not a frozen page. */
export function guardLoops(text: string, file: string): string {
  if (!/\b(for|while)\s*\(/.test(text)) return text;
  const ts = typescript();
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  let guarded = "";
  let copied = 0;
  const insert = (at: number, words: string): void => void (guarded += text.slice(copied, (copied = at)) + words);
  const visit = (node: TypeScript.Node): void => {
    const body = ts.isIterationStatement(node, false) && node.statement;
    ts.forEachChild(node, (child) => {
      if (child === body) insert(child.pos, "{__lap();");
      visit(child);
      if (child === body) insert(child.end, "}");
    });
  };
  visit(source);
  return `${guarded}${text.slice(copied)}\n;import { lap as __lap } from ${JSON.stringify(INSPECTOR)};`;
}

/** Shows the inspector each variable and class at the top level. */
export function exposeTopLevel(text: string, file: string): string {
  const ts = typescript();
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const namesIn = (name?: TypeScript.BindingName): TypeScript.Identifier[] =>
    !name || ts.isIdentifier(name)
      ? [name ?? []].flat()
      : name.elements.flatMap((it) => (ts.isBindingElement(it) ? namesIn(it.name) : []));
  const probes = source.statements
    .flatMap((statement): readonly (TypeScript.ClassDeclaration | TypeScript.VariableDeclaration)[] => {
      if (ts.isClassDeclaration(statement)) return [statement];
      return ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    })
    .filter((it) => !(ts.getCombinedModifierFlags(it) & ts.ModifierFlags.Ambient))
    .flatMap(({ name }) => namesIn(name))
    .map((name) => {
      const line = source.getLineAndCharacterOfPosition(name.getStart()).line + 1;
      return `{ ...${JSON.stringify({ file, line, name: name.text })}, read: () => ${name.text} }`;
    });
  return `${text}\n;import { TOP_LEVEL as __top } from ${JSON.stringify(INSPECTOR)}; __top.push(${probes});`;
}
