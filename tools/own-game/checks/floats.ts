/** Floating point in a frame. The chip does it in software, and engines disagree on its last bit. */
import ts from "typescript";
import { packagePath } from "../../paths";
import type { Mistake } from "../mistake";
import { runsInFrame } from "./frame";
import { placeOf, type GameSource } from "./source";

const Kind = ts.SyntaxKind;

/** Each has a form that assigns too, such as `/=`. */
const OPERATOR_CURES: Readonly<Record<string, string>> = {
  "/": "Use divide(), scale() or >>.",
  "**": "Multiply, or use <<.",
  ">>>": "Use >>.",
};
const ARITHMETIC = [Kind.PlusToken, Kind.MinusToken, Kind.AsteriskToken, Kind.PercentToken];

/** On XS these keep an integer an integer. */
const WHOLE_MATH = ["imul", "clz32", "min", "max", "floor", "ceil", "round"];
const MATH_CURES: Readonly<Record<string, string>> = {
  sin: "Use sine().",
  cos: "Use cosine().",
  atan2: "Use angleOf() or bearing().",
  sqrt: "Use lengthOf() or distance().",
  hypot: "Use lengthOf() or distance().",
  abs: "Use absolute().",
  random: "Use world.random, so that a recording replays.",
  PI: "Use an Angle, such as HALF_TURN.",
};
const UNITS_FILE = packagePath("src/kit/units.ts");
const HOIST = "Work it out once, in a const at the top of the file.";
const FRACTION = "Make it a ratio(), a units() or a perSecond() at the top of the file, and multiply with scale().";

export function floatsIn(source: GameSource): Mistake[] {
  return source.nodes.flatMap((node) => {
    const found = floatAt(node, source);
    if (!found || !runsInFrame(node, source)) return [];
    const owner = ts.findAncestor(node, ts.isClassDeclaration)?.name?.text;
    const text = `${found.what} is floating point in a frame${owner ? ` of ${owner}` : ""}. ${found.cure}`;
    return { ...placeOf(node), text };
  });
}

function floatAt(node: ts.Node, source: GameSource): { what: string; cure: string } | undefined {
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    const cure = OPERATOR_CURES[operator.replace(/=$/, "")];
    return cure ? { what: `"${operator}"`, cure } : undefined;
  }
  if (ts.isNumericLiteral(node)) return isWholeLiteral(node) ? undefined : { what: node.getText(), cure: FRACTION };
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.MinusToken && !isConstant(node.operand, source))
    return { what: `${node.getText()}, which can be -0,`, cure: `Write 0 - ${node.operand.getText()}.` };
  if (ts.isCallExpression(node)) {
    const callee = source.declarationOf(node.expression);
    if (callee && placeOf(callee).file === UNITS_FILE) return { what: `${node.expression.getText()}()`, cure: HOIST };
  }
  const math = mathName(node);
  if (math && !WHOLE_MATH.includes(math)) return { what: `Math.${math}`, cure: MATH_CURES[math] ?? HOIST };
  if (!ts.isIdentifier(node)) return undefined;
  const declared = source.declarationOf(node);
  if (declared === node.parent && ts.getNameOfDeclaration(declared) === node) return undefined;
  if (node.text === "Date" && source.isBuiltIn(declared)) return { what: "Date", cure: "Use this.age, in ticks." };
  const carriedIn = declared && holdsFloat(node, source) && !runsInFrame(declared, source);
  return carriedIn
    ? { what: node.text, cure: `${FRACTION} If it is meant to be whole, end its value with | 0.` }
    : undefined;
}

function isWholeLiteral({ text, parent }: ts.NumericLiteral): boolean {
  return (+text | 0) === +text || ts.isLiteralTypeNode(parent);
}

/** A literal, or a const at the top level. */
function isConstant(node: ts.Expression, source: GameSource): boolean {
  const declared = source.declarationOf(node);
  const isTopLevel = !!declared && ts.isVariableDeclaration(declared) && ts.isSourceFile(declared.parent.parent.parent);
  return ts.isNumericLiteral(node) || isTopLevel;
}

function mathName(node: ts.Node): string | undefined {
  const isMath = ts.isPropertyAccessExpression(node) && node.expression.getText() === "Math";
  return isMath ? node.name.text : undefined;
}

/** Whether a value that was worked out as the file loaded is a double to XS. Even 60 / 2 is. */
function holdsFloat(node: ts.Node, source: GameSource, depth = 0): boolean {
  const any = (...parts: ts.Node[]): boolean => depth < 20 && parts.some((it) => holdsFloat(it, source, depth + 1));
  if (ts.isNumericLiteral(node)) return !isWholeLiteral(node);
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return any(node.expression);
  if (ts.isPrefixUnaryExpression(node)) return node.operator === Kind.MinusToken && any(node.operand);
  if (ts.isArrayLiteralExpression(node)) return any(...node.elements);
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind === Kind.SlashToken || (ARITHMETIC.includes(kind) && any(node.left, node.right));
  }
  if (ts.isCallExpression(node))
    return node.expression.getText() === "Object.freeze"
      ? any(...node.arguments)
      : !!mathName(node.expression) && any(node.expression);
  const math = mathName(node);
  if (math) return !["trunc", ...WHOLE_MATH].includes(math);
  const declared =
    ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) ? source.declarationOf(node) : undefined;
  const isOurs = declared && source.files.includes(declared.getSourceFile());
  return !!isOurs && ts.hasOnlyExpressionInitializer(declared) && !!declared.initializer && any(declared.initializer);
}
