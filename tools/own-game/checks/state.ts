/** Writes, in a frame, to what was made as the files loaded. On a board that is in ROM. */
import ts from "typescript";
import type { Mistake } from "../mistake";
import { runsInFrame } from "./frame";
import { mistakeAt, type Source } from "./source";

const Kind = ts.SyntaxKind;
const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;

export function stateMistake(name: string): string {
  return (
    `"${name}" is state at module level, and the game changes it. A board keeps that in ROM, and every game and ` +
    "both players would share it. Keep it in a field of an object in the mix."
  );
}

export function stateIn(source: Source): Mistake[] {
  return source.nodes.flatMap((node) => {
    const target = writtenBy(node, source);
    const root = target && rootOf(target);
    const declared = root && ts.isIdentifier(root) && source.declarationOf(root);
    if (!declared || !runsInFrame(node, source) || runsInFrame(declared, source)) return [];
    return mistakeAt(node.getSourceFile(), node.getStart(), stateMistake(root.text));
  });
}

function writtenBy(node: ts.Node, source: Source): ts.Expression | undefined {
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
