/**
 * Says what is art: the code that only the baker runs. The build takes it out of an image, and the linter and the
 * checks let it use floating point.
 */
import { createRequire } from "node:module";
import { transformSync } from "esbuild";

/** The baker's options, by the function that takes them. */
const ART_OPTIONS = new Map([
  ["look", ["draw", "colour", "crisp"]],
  ["sound", ["make"]],
]);
const ART_MODULE = /(^rubble|\/kit)\/art(\/index)?$/;
const MAY_HAVE_ART = /\bimport [^;]*(\b(look|sound|art)\b|\*)/;

/** A module as XS takes it: without its types, which `npm run typecheck` checks, and without its art. */
export function stripTypesAndArt(source, sourcefile) {
  const { code, map } = transformSync(source, { loader: "ts", sourcefile, sourcemap: true });
  return { code: stripArt(code), map };
}

/** Puts spaces in place of a module's art. Nothing moves, so a source map still holds. */
export function stripArt(code) {
  return findArt(code).art.reduce((text, node) => {
    const start = node.getStart();
    const end = node.end + (text[node.end] === "," ? 1 : 0);
    return text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, " ") + text.slice(end);
  }, code);
}

/**
 * `art` is the baker's options in each call of `look` and `sound`, and each import and top-level declaration that only
 * they use. `strays` are the names from "rubble/art" that other code uses.
 */
export function findArt(code) {
  if (!MAY_HAVE_ART.test(code)) return { art: [], strays: [] };
  // It takes a third of a second to load, and most modules declare nothing.
  const ts = createRequire(import.meta.url)("typescript");
  const file = ts.createSourceFile("module.ts", code, ts.ScriptTarget.Latest, true);
  const nodes = descendants(file);
  const imports = file.statements.filter(ts.isImportDeclaration);

  // A bundler or an `as` may have changed a function's name.
  const imported = new Map(nodes.filter(ts.isImportSpecifier).map((it) => [it.name.text, it.propertyName ?? it.name]));
  const namespaces = nodes.filter(ts.isNamespaceImport).map(({ name }) => name.text);
  const optionsOf = ({ expression: callee }) =>
    ART_OPTIONS.get((namespaces.includes(callee.expression?.text) ? callee.name : imported.get(callee.text))?.text);
  const calls = nodes.filter(ts.isCallExpression).filter(optionsOf);
  const art = calls.flatMap((call) =>
    (call.arguments[0]?.properties ?? []).filter(({ name }) => optionsOf(call).includes(name?.text)),
  );

  const isArt = (node) => art.some((outer) => holds(outer, node));
  const uses = nodes.filter((it) => ts.isIdentifier(it) && (it.parent.name !== it || namesAValue(ts, it.parent)));
  const usesOf = ({ node, name }) => uses.filter((use) => use.text === name && !holds(node, use));
  // A look or a sound stays even if only art uses it, since the numbers of the others depend on it.
  const candidates = file.statements
    .filter((statement) => !calls.some((call) => holds(statement, call)))
    .flatMap((statement) => namesIn(ts, statement));
  const isOnlyForArt = (it) => !isArt(it.node) && usesOf(it).length > 0 && usesOf(it).every(isArt);
  for (let next; (next = candidates.find(isOnlyForArt));) art.push(next.node);
  for (const statement of imports) {
    const names = namesIn(ts, statement);
    if (names.length > 0 && names.every(({ node }) => isArt(node))) art.push(statement);
  }

  const fromArtModule = imports.filter((it) => ART_MODULE.test(it.moduleSpecifier.text));
  const strays = fromArtModule.flatMap((it) => namesIn(ts, it).flatMap(usesOf)).filter((use) => !isArt(use));
  return { art, strays };
}

/** The nodes within one, in order. It goes no further into those that `enters` refuses. */
export function descendants(node, enters = () => true) {
  const found = [];
  node.forEachChild((child) => void found.push([child], enters(child) ? descendants(child, enters) : []));
  return found.flat();
}

function holds(outer, inner) {
  return outer.pos <= inner.pos && inner.end <= outer.end;
}

/** As in `{ name }` and `export { name }`. */
function namesAValue(ts, node) {
  return ts.isShorthandPropertyAssignment(node) || ts.isExportSpecifier(node);
}

/** The names that a statement brings in and does not export, each with the node that would go with it. */
function namesIn(ts, statement) {
  if (ts.isImportDeclaration(statement)) {
    const { name, namedBindings } = statement.importClause ?? {};
    const bindings = namedBindings?.elements ?? (namedBindings ? [namedBindings] : []);
    return name ? [] : bindings.map((node) => ({ node, name: node.name.text }));
  }
  if (statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
  const declarations = ts.isFunctionDeclaration(statement) ? [statement] : statement.declarationList?.declarations;
  return declarations?.length === 1 ? [{ node: statement, name: declarations[0].name.text }] : [];
}
