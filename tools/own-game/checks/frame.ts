/** Tells code that runs in a frame from code that runs only as files load, or in the baker. */
import ts from "typescript";
import { ART } from "../../strip-art.mjs";
import type { Source } from "./source";

/** `through` holds the declarations whose uses are being followed, since functions may call each other. */
export function runsInFrame(node: ts.Node, source: Source, through: readonly ts.Node[] = []): boolean {
  if (isArt(node, source)) return false;
  const routine = ts.findAncestor(node.parent, isRoutine);
  if (!routine) return false;
  if (isCalledOnTheSpot(routine, source)) return runsInFrame(routine, source, through);
  const named = namedBy(routine);
  if (!named) return true;
  if (through.includes(named)) return false;
  return source.usesOf(named).some((use) => {
    const called = isCalledOnTheSpot(ts.isPropertyAccessExpression(use.parent) ? use.parent : use, source);
    return called ? runsInFrame(use, source, [...through, named]) : !isArt(use, source);
  });
}

/** In a look's `draw` or a sound's `make`, or in something at the top level that only those use. */
function isArt(node: ts.Node, source: Source, through: readonly ts.Node[] = []): boolean {
  if (ts.findAncestor(node, (it) => isArtOption(it, source))) return true;
  const outermost = ts.findAncestor(node, (it) =>
    ts.isSourceFile((ts.isVariableDeclaration(it) ? it.parent.parent : it).parent ?? it),
  );
  if (!outermost || through.includes(outermost)) return !!outermost;
  const uses = source.usesOf(outermost);
  return uses.length > 0 && uses.every((use) => isArt(use, source, [...through, outermost]));
}

function isArtOption(node: ts.Node, source: Source): boolean {
  if (!ts.isObjectLiteralElementLike(node) || !ts.isCallExpression(node.parent.parent)) return false;
  const declarer = source.declarationOf(node.parent.parent.expression);
  const options = source.isLibrary(declarer) && ART.get(ts.getNameOfDeclaration(declarer)?.getText() ?? "");
  return !!options && options.includes(node.name?.getText() ?? "");
}

/** Code that runs later than what is around it. */
function isRoutine(node: ts.Node): boolean {
  return ts.isFunctionLike(node) || (ts.isPropertyDeclaration(node) && !isStatic(node));
}

function isStatic(member: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
}

/** Called, or handed to one of JavaScript's own functions, such as `map`. */
function isCalledOnTheSpot(node: ts.Node, source: Source): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isCalledOnTheSpot(parent, source);
  if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) return false;
  return parent.expression === node || source.isBuiltIn(source.declarationOf(parent.expression));
}

/** The declaration that every call of a routine must name, if there is one. The mix calls a subclass unnamed. */
function namedBy(routine: ts.Node): ts.Node | undefined {
  const { parent } = routine;
  if (ts.isFunctionDeclaration(routine) || (ts.isMethodDeclaration(routine) && isStatic(routine))) return routine;
  if (ts.isVariableDeclaration(parent)) return parent;
  const constructs = ts.isConstructorDeclaration(routine) || ts.isPropertyDeclaration(routine);
  return constructs && ts.isClassDeclaration(parent) && !parent.heritageClauses ? parent : undefined;
}
