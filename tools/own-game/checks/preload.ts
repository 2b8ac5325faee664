/** What a board's build forbids. It runs a game's files on the computer, and keeps what they have made in ROM. */
import { types } from "node:util";
import ts from "typescript";
import type { Mistake } from "../mistake";
import { runsInFrame } from "./frame";
import { placeOf, type GameSource } from "./source";

const Kind = ts.SyntaxKind;
const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;

const NO_WAITING =
  "A game runs only in its ticks. To wait, use a DeferredAction, or return a number of ticks from update.";
const NOT_ON_A_BOARD = "A board does not have it: take it out.";
/** Names that TypeScript knows and a board lacks. */
const MISSING = ["Promise", "eval", "Function", "Intl", "SharedArrayBuffer", "Atomics", "globalThis"];
const STRINGIFY =
  "A board cannot give JSON.stringify anything that was made at the top level of a file, which it keeps in ROM. " +
  "To copy an object, write { ...original }.";

export function stateMistake(name: string): string {
  return (
    `"${name}" is state at module level, and the game changes it. A board keeps that in ROM, and every game and ` +
    "both players would share it. Keep it in a field of an object in the mix."
  );
}

/** Finds the mistakes that reading can, and so finds them even where no trial goes. */
export function preloadMistakesIn(source: GameSource): Mistake[] {
  return source.nodes.flatMap((node) => {
    const text = stateAt(node, source) ?? missingAt(node, source);
    return text ? { ...placeOf(node), text } : [];
  });
}

function stateAt(node: ts.Node, source: GameSource): string | undefined {
  const stringified = ts.isCallExpression(node) && node.expression.getText() === "JSON.stringify" && node.arguments[0];
  const target = stringified || writtenBy(node, source);
  if (!target || !runsInFrame(node, source)) return undefined;
  if (!stringified && ts.isPropertyAccessExpression(target) && isInherited(target, source))
    return `"${target.name.text}" is inherited from ROM, so a board cannot assign to it. Declare it in a subclass.`;

  const root = rootOf(target);
  const declared = ts.isIdentifier(root) && source.declarationOf(root);
  if (!declared || runsInFrame(declared, source)) return undefined;
  if (!stringified) return stateMistake(root.text);
  return source.checker.getTypeAtLocation(target).flags & ts.TypeFlags.Object ? STRINGIFY : undefined;
}

/** A method, or an error's name. Prototypes are frozen, and that stops an assignment from hiding what they hold. */
function isInherited(property: ts.PropertyAccessExpression, source: GameSource): boolean {
  const member = source.declarationOf(property);
  if (!member) return false;
  if (ts.isMethodDeclaration(member)) return !!member.body && ts.isClassLike(member.parent);
  return source.isBuiltIn(member) && (ts.isMethodSignature(member) || property.name.text === "name");
}

function missingAt(node: ts.Node, source: GameSource): string | undefined {
  if (node.kind === Kind.AsyncKeyword || (node.kind === Kind.ImportKeyword && ts.isCallExpression(node.parent)))
    return `"${node.getText()}" makes a promise. ${NO_WAITING}`;
  if (!ts.isIdentifier(node) || !source.isVariable(node) || !runsInFrame(node, source)) return undefined;
  const symbol = source.checker.getSymbolAtLocation(node);
  const declared = symbol?.valueDeclaration;
  const isOwn = !!declared && source.files.includes(declared.getSourceFile());
  // TypeScript lets an unknown name pass in a JavaScript file, and believes a `declare`.
  const isUnknown = !symbol || (isOwn && ts.getCombinedModifierFlags(declared) & ts.ModifierFlags.Ambient);
  if (!isUnknown && (isOwn || !MISSING.includes(node.text))) return undefined;
  return `This uses "${node.text}". ${node.text === "Promise" ? NO_WAITING : NOT_ON_A_BOARD}`;
}

function writtenBy(node: ts.Node, source: GameSource): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken ? node.operand : undefined;
  if (ts.isDeleteExpression(node)) return node.expression;
  const method = ts.isCallExpression(node) && node.expression;
  if (!method || !ts.isPropertyAccessExpression(method) || !MUTATORS.test(method.name.text)) return undefined;
  return source.isBuiltIn(source.declarationOf(method)) ? method.expression : undefined;
}

/** The `a` of `a.b[c]`. */
function rootOf(node: ts.Expression): ts.Expression {
  const isPart = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  const isWrapped = ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isNonNullExpression(node);
  return isPart || isWrapped ? rootOf(node.expression) : node;
}

/** Makes an object of the top level behave as it does in ROM. Returns false if it could not be there at all. */
export function putInRom(value: unknown): boolean {
  // A match writes to a pattern's lastIndex.
  if (types.isRegExp(value) && (value.global || value.sticky)) Object.freeze(value);
  const isIterator = /(Iterator|Generator)\]$/.test(Object.prototype.toString.call(value));
  return !isIterator && !types.isSharedArrayBuffer(value);
}

/** For a trial: the globals that on a board refuse what is in ROM. `rom` is empty until the files have loaded. */
export function boardGlobals(rom: ReadonlySet<unknown>): Record<string, unknown> {
  const inRam = <T>(value: T, text: string): T => {
    if (Object(value) === value && rom.has(value)) throw new Error(text);
    return value;
  };
  const weakKey = <T>(key: T): T =>
    inRam(key, "On a board, what was made at the top level of a file cannot be a weak key. Use a Map or a Set.");
  return {
    JSON: {
      parse: JSON.parse,
      stringify(...args: Parameters<typeof JSON.stringify>): string {
        JSON.stringify(args[0], (_, value) => (typeof value === "function" ? value : inRam(value, STRINGIFY)));
        return JSON.stringify(...args);
      },
    },
    WeakMap: class extends WeakMap {
      override set(key: object, value: unknown): this {
        return super.set(weakKey(key), value);
      }
    },
    WeakSet: class extends WeakSet {
      override add(key: object): this {
        return super.add(weakKey(key));
      }
    },
  };
}
