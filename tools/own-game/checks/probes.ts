/**
 * Makes a game's code report what it would cost a board, to a `Profiler` that it knows as `__profiler`.
 * The costs are Xtensa instructions, as the meter counts them on XS.
 */
import ts from "typescript";
import { descendants } from "../../strip-art.mjs";
import type { Probing } from "../instrument";
import type { Place, Script } from "../script";

const Kind = ts.SyntaxKind;

/** One of the game's functions. */
export interface Routine extends Place {
  readonly name: string;
  /** What a call takes of XS's stack. */
  readonly slots: number;
}

/** Of a node, without those within it. Any other costs nothing. */
const INSTRUCTIONS: Readonly<Partial<Record<ts.SyntaxKind, number>>> = {
  [Kind.Identifier]: 32,
  [Kind.ThisKeyword]: 25,
  [Kind.NumericLiteral]: 22,
  [Kind.StringLiteral]: 22,
  [Kind.BinaryExpression]: 35,
  [Kind.PrefixUnaryExpression]: 45,
  [Kind.PostfixUnaryExpression]: 45,
  [Kind.ConditionalExpression]: 40,
  [Kind.IfStatement]: 40,
  [Kind.PropertyAccessExpression]: 95,
  [Kind.ElementAccessExpression]: 180,
  [Kind.CallExpression]: 300,
  [Kind.NewExpression]: 3000,
  [Kind.ObjectLiteralExpression]: 500,
  [Kind.PropertyAssignment]: 300,
  [Kind.ShorthandPropertyAssignment]: 300,
  [Kind.ArrayLiteralExpression]: 570,
  [Kind.ArrayBindingPattern]: 4000,
  [Kind.ArrowFunction]: 1500,
  [Kind.FunctionExpression]: 1500,
  [Kind.TemplateSpan]: 1500,
};
const TURN_OF_A_LOOP = 80;
const TURN_OF_AN_ITERATOR = 1000;
/** What a `map` or the like does round each call of its callback. */
const CALLBACK = 1500;
/** By name, what a call of the library or of JavaScript costs besides. */
const CALLS: ReadonlyMap<string, number> = new Map([
  ...["lengthOf", "distance", "angleOf", "bearing", "aim"].map((it) => [it, 28_000] as const),
  ...["sine", "cosine", "scale", "divide", "below", "between", "wrap", "clamp", "facing"].map(
    (it) => [it, 800] as const,
  ),
  ...["push", "pop", "get", "set", "has", "delete", "min", "max"].map((it) => [it, 500] as const),
]);
/** JavaScript's methods that go through a whole list. */
const SCANS =
  /^(fill|indexOf|lastIndexOf|includes|slice|splice|concat|join|shift|unshift|reverse|copyWithin|flat|with|toReversed|toSpliced|map|filter|from|repeat|split)$/;

const SHORT_CIRCUITS = [Kind.AmpersandAmpersandToken, Kind.BarBarToken, Kind.QuestionQuestionToken];

/** A call's `this`, function, target, result, frame and count, and two values in the middle of an expression. */
const FRAME_SLOTS = 8;
/**
 * For a built-in that calls back. A `forEach` takes 12 slots, but it also starts the interpreter again, on the native
 * stack, which a `sort` fills in 15 calls. This is enough to keep a game within both stacks.
 */
const BUILT_IN_SLOTS = 20;
const CALLS_BACK =
  /^(forEach|map|flatMap|filter|find\w*|some|every|reduce\w*|sort|toSorted|from|groupBy|replace\w*|next)$/;

/** Adds each of the game's functions to `routines`. The probes name a function by its index there. */
export function costProbes(script: Script, routines: Routine[]): Probing[] {
  const numberOf = (routine: ts.FunctionLikeDeclaration): number | undefined => {
    const place = script.placeOf(routine);
    return place && routines.push({ ...place, name: nameOf(routine), slots: slotsOf(routine) }) - 1;
  };
  const calls: Probing = (node) => {
    const routine = node.parent;
    const number =
      isRoutine(routine) && routine.body === node && !routine.asteriskToken ? numberOf(routine) : undefined;
    if (number === undefined) return undefined;
    const cost = (ts.isBlock(node) ? 0 : costOf(node)) + (ts.isCallExpression(routine.parent) ? CALLBACK : 0);
    const enter = `{__profiler.enter(${number},${cost});try`;
    const leave = "finally{__profiler.leave()}}";
    return ts.isBlock(node) ? [enter, leave] : [`${enter}{return `, `}${leave}`];
  };
  // A generator comes and goes from the stack, so it is counted only while it runs another.
  const generators: Probing = (node) => {
    const routine = isIterated(node) && ts.findAncestor(node, isRoutine);
    const number = routine && routine.asteriskToken ? numberOf(routine) : undefined;
    return number === undefined ? undefined : [` __profiler.iterate(${number},`, ")"];
  };
  return [calls, generators, statements, branches, lists, closures, privateFields];
}

/** What a `for...of`, a `yield*` or a spread goes through. It may be a generator, which a built-in resumes. */
function isIterated(node: ts.Node): boolean {
  const { parent } = node;
  const iterates =
    ts.isForOfStatement(parent) ||
    (ts.isYieldExpression(parent) && !!parent.asteriskToken) ||
    (ts.isSpreadElement(parent) && !ts.findAncestor(parent.parent, isAssigned));
  return iterates && parent.expression === node;
}

const statements: Probing = (node) => {
  const { parent } = node;
  if (!ts.isStatement(node) || ts.isLabeledStatement(parent) || ts.isSourceFile(parent)) return undefined;
  const turn = ts.isIterationStatement(parent, false) ? turnOf(parent) : 0;
  const cost = turn + (ts.isBlock(node) ? 0 : costOf(node));
  if (cost === 0) return undefined;
  return "statements" in parent ? [`__profiler.spend(${cost});`, ""] : [`{__profiler.spend(${cost});`, "}"];
};

const branches: Probing = (node) => (isBranch(node) ? [` (__profiler.spend(${costOf(node)}),`, ")"] : undefined);

/** Shows the profiler each list that is made, gone through, spread or added to. */
const lists: Probing = (node) => {
  const use = useOfList(node);
  return use && [`__profiler.${use}(`, ")"];
};

function useOfList(node: ts.Node): "scan" | "sort" | "spread" | "made" | "filled" | "hold" | undefined {
  const { parent } = node;
  if (ts.isOptionalChain(node) || node.kind === Kind.SuperKeyword) return undefined;
  if (isAssigned(parent) && ts.isElementAccessExpression(parent) && parent.expression === node) return "hold";
  if (ts.isSpreadElement(parent) && isIterated(node))
    return ts.isArrayLiteralExpression(parent.parent) ? "scan" : "spread";
  // XS's own `fill` makes room for a whole array at once.
  if (ts.isNewExpression(node) && methodCalled(parent) !== "fill") return "made";
  if (ts.isCallExpression(node) && /^Array\.from\(\s*\{/.test(node.getText())) return "filled";
  const calledOnIt = ts.isPropertyAccessExpression(parent) && parent.expression === node ? methodCalled(parent) : "";
  if (/^(sort|toSorted)$/.test(calledOnIt)) return "sort";
  if (SCANS.test(calledOnIt)) return "scan";
  const isNewList = ts.isCallExpression(node) && SCANS.test(methodCalled(node.expression));
  return isNewList || /^(push|add|set)$/.test(calledOnIt) ? "hold" : undefined;
}

/** The `b` of the `a.b` in `a.b()`, or "" for any other node. */
function methodCalled(callee: ts.Node): string {
  const isCalled = ts.isCallExpression(callee.parent) && callee.parent.expression === callee;
  return isCalled && ts.isPropertyAccessExpression(callee) ? callee.name.text : "";
}

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  return (
    !!parent && ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.kind === Kind.EqualsToken
  );
}

/** A closure's variables cannot be seen from outside, so each nested function hands the profiler a way to read them. */
const closures: Probing = (node) => {
  if (!ts.isArrowFunction(node) && !ts.isFunctionExpression(node)) return undefined;
  const outermost = ts.findAncestor(node.parent, (it) => isRoutine(it) && !ts.findAncestor(it.parent, isRoutine));
  if (!outermost) return undefined;
  const around = declaredNames(descendants(outermost, (it) => it !== node));
  const used = new Set(descendants(node).flatMap((it) => (ts.isIdentifier(it) ? it.text : [])));
  const kept = [...new Set(around.map(({ text }) => text))].filter((it) => used.has(it));
  return ["__profiler.hide(", `,${kept.map((it) => `["${it}",()=>${it}]`)})`];
};

/** Nor can a private field, so each gets a twin whose initializer does the same. */
const privateFields: Probing = (node) => {
  if (!ts.isPropertyDeclaration(node) || !ts.isPrivateIdentifier(node.name) || node.modifiers?.length) return undefined;
  const name = node.name.text;
  return [`${name}__twin=__profiler.hide(this,["${name}",()=>this.${name}]);`, ""];
};

function isRoutine(node: ts.Node): node is ts.FunctionLikeDeclaration {
  return ts.isFunctionLike(node);
}

function nameOf(routine: ts.FunctionLikeDeclaration): string {
  const own = ts.isConstructorDeclaration(routine) ? "constructor" : ts.getNameOfDeclaration(routine)?.getText();
  const { parent } = routine;
  const owner = ts.isClassLike(parent) && ts.findAncestor(parent, ts.isVariableDeclaration)?.name.getText();
  return own ? (owner ? `${owner}.${own}` : own) : "this function";
}

function slotsOf(routine: ts.FunctionLikeDeclaration): number {
  const inside = descendants(routine, (it) => !isRoutine(it));
  // An argument is on the stack as it was passed, and again as a variable.
  const own = FRAME_SLOTS + routine.parameters.length + declaredNames(inside).length;
  return own + (inside.some((it) => isIterated(it) || CALLS_BACK.test(methodCalled(it))) ? BUILT_IN_SLOTS : 0);
}

/** Without the statements, branches and functions within it, which have probes of their own. */
function costOf(node: ts.Node): number {
  let cost = (INSTRUCTIONS[node.kind] ?? 0) + (ts.isCallExpression(node) ? callOf(node) : 0);
  if (!isRoutine(node))
    ts.forEachChild(node, (it) => void (cost += ts.isStatement(it) || isBranch(it) ? 0 : costOf(it)));
  return cost;
}

/** A part of an expression that may be passed over. */
function isBranch(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.whenTrue === node || parent.whenFalse === node;
  return ts.isBinaryExpression(parent) && parent.right === node && SHORT_CIRCUITS.includes(parent.operatorToken.kind);
}

/** The bundle writes a call of the library as `(0, library.name)(...)`. */
function callOf({ expression }: ts.CallExpression): number {
  return CALLS.get(/(\w+)\)?$/.exec(expression.getText())?.[1] ?? "") ?? 0;
}

function turnOf(loop: ts.IterationStatement): number {
  if (ts.isForOfStatement(loop) || ts.isForInStatement(loop)) return TURN_OF_AN_ITERATOR;
  const head = ts.isForStatement(loop) ? [loop.condition, loop.incrementor] : [(loop as ts.WhileStatement).expression];
  return head.reduce((sum, it) => sum + (it ? costOf(it) : 0), TURN_OF_A_LOOP);
}

/** The variables and parameters that some nodes declare. */
export function declaredNames(nodes: readonly ts.Node[]): ts.Identifier[] {
  const declarations = nodes.filter(
    (it) => ts.isVariableDeclaration(it) || ts.isBindingElement(it) || ts.isParameter(it),
  );
  return declarations.map(({ name }) => name).filter(ts.isIdentifier);
}
