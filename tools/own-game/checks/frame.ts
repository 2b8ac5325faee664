/** Tells code that runs in a frame from code that runs only as files load, or in the baker. */
import ts from "typescript";
import type { GameSource } from "./source";

/** `through` holds the declarations whose uses are being followed, since functions may call each other. */
export function runsInFrame(node: ts.Node, source: GameSource, through: readonly ts.Node[] = []): boolean {
  if (source.isArt(node)) return false;
  const routine = ts.findAncestor(node.parent, isRoutine);
  if (!routine) return false;
  if (isCalledOnTheSpot(routine, source)) return runsInFrame(routine, source, through);
  const named = namedBy(routine);
  if (!named) return true;
  if (through.includes(named)) return false;
  return source.usesOf(named).some((use) => {
    const called = isCalledOnTheSpot(ts.isPropertyAccessExpression(use.parent) ? use.parent : use, source);
    return called ? runsInFrame(use, source, [...through, named]) : !source.isArt(use);
  });
}

/** Code that runs later than what is around it. */
function isRoutine(node: ts.Node): boolean {
  return ts.isFunctionLike(node) || (ts.isPropertyDeclaration(node) && !isStatic(node));
}

function isStatic(member: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
}

/** Called, or handed to one of JavaScript's own functions, such as `map`. */
function isCalledOnTheSpot(node: ts.Node, source: GameSource): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isCalledOnTheSpot(parent, source);
  if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) return false;
  return parent.expression === node || source.isBuiltIn(source.declarationOf(parent.expression));
}

/** The declaration that every call of a routine must name, if there is one. A subclass has none, since the mix may make it. */
function namedBy(routine: ts.Node): ts.Node | undefined {
  const { parent } = routine;
  if (ts.isFunctionDeclaration(routine) || (ts.isMethodDeclaration(routine) && isStatic(routine))) return routine;
  if (ts.isVariableDeclaration(parent)) return parent;
  const constructs = ts.isConstructorDeclaration(routine) || ts.isPropertyDeclaration(routine);
  return constructs && ts.isClassDeclaration(parent) && !parent.heritageClauses ? parent : undefined;
}
