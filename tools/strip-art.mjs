/** Takes out of a module what only the baker needs, so that an image holds none of it. */
import { createRequire } from "node:module";
import { transformSync } from "esbuild";

/** What counts as art, to the build, the linter and the checks: by the function that declares a thing, these options. */
export const ART = new Map([
  ["look", ["draw", "colour", "crisp"]],
  ["sound", ["make"]],
]);

const IMPORTS_A_DECLARER = new RegExp(`\\bimport [^;]*\\b(${[...ART.keys()].join("|")})\\b`);

/** A module as XS takes it: without its types, which `npm run typecheck` checks, and without its art. */
export function stripTypesAndArt(source, sourcefile) {
  const { code, map } = transformSync(source, { loader: "ts", sourcefile, sourcemap: true });
  return { code: stripArt(code), map };
}

/**
 * Blanks those options in each call of `look` and `sound`, and then each import and top-level declaration that only
 * they used. It takes JavaScript, and moves nothing, so a source map still holds.
 */
export function stripArt(code) {
  if (!IMPORTS_A_DECLARER.test(code)) return code;
  // It takes a third of a second to load, and most modules declare nothing.
  const ts = createRequire(import.meta.url)("typescript");
  const file = ts.createSourceFile("module.js", code, ts.ScriptTarget.Latest, true);
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  visit(file);

  // By the name that each has here, which a bundler or an `as` may have changed.
  const declarers = new Map(
    nodes.filter(ts.isImportSpecifier).map(({ name, propertyName = name }) => [name.text, ART.get(propertyName.text)]),
  );
  const declarations = nodes.filter((node) => ts.isCallExpression(node) && declarers.get(node.expression.text));
  const stripped = declarations.flatMap(({ expression, arguments: [options] }) =>
    (options?.properties ?? []).filter(({ name }) => declarers.get(expression.text).includes(name?.text)),
  );
  const isStripped = (node) => stripped.some((outer) => holds(outer, node));
  const uses = nodes.filter(
    (node) => ts.isIdentifier(node) && (node.parent.name !== node || namesAValue(ts, node.parent)),
  );

  // A look or a sound stays even if only art uses it, since the numbers of the others depend on it.
  const candidates = file.statements
    .filter((statement) => !declarations.some((call) => holds(statement, call)))
    .flatMap((statement) => namesIn(ts, statement));
  const onlyForArt = ({ node, name }) => {
    const own = uses.filter((use) => use.text === name && !holds(node, use));
    return !isStripped(node) && own.length > 0 && own.every(isStripped);
  };
  for (let next; (next = candidates.find(onlyForArt));) stripped.push(next.node);
  for (const statement of file.statements.filter(ts.isImportDeclaration)) {
    const names = namesIn(ts, statement);
    if (names.length > 0 && names.every(({ node }) => isStripped(node))) stripped.push(statement);
  }

  return stripped.reduce((text, node) => {
    const start = node.getStart();
    const end = node.end + (text[node.end] === "," ? 1 : 0);
    return text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, " ") + text.slice(end);
  }, code);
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
