import ts from "typescript";
import type { Mistake } from "../mistake";
import { placeOf, type GameSource } from "./source";

/** What to do, by the code of each of TypeScript's errors that does not say. */
const CURES: readonly [codes: number[], cure: string][] = [
  [[2304], "Declare it, or import it."],
  [[2305, 2339, 2353], "Check its spelling: docs/library.md lists what Rubble has."],
  [[2307], 'Import only "rubble", "rubble/art" and files of your own, such as "./comet".'],
  [[2322, 2345, 2739, 2740, 2741], "Give it a value of the type that is asked for."],
  [[2540], "It is fixed once it is made: replace the object, or keep what changes in a field of your own."],
  [[2554, 2555], "Give it the arguments that it takes."],
];

/** The errors whose own advice is to install the types of a DOM or of Node. */
const NO_SUCH_GLOBAL = [2580, 2584, 2591];

/** Finds a bare number that is given as a look, which TypeScript allows. 0 passes, as a placeholder. */
export function numberedLooksIn({ nodes, checker }: GameSource): Mistake[] {
  return nodes.filter(ts.isNumericLiteral).flatMap((number) => {
    const { parent } = number;
    const isCall = ts.isCallExpression(parent) || ts.isNewExpression(parent);
    const parameter =
      isCall && checker.getResolvedSignature(parent)?.parameters[parent.arguments?.indexOf(number) ?? -1];
    const isLook = parameter ? parameter.name === "look" : /^this\.look\s*=\s*\d+$/.test(parent.getText());
    const text = `${number.text} is no look. Use LOOK.pose() or LOOK.facing().`;
    return isLook && number.text !== "0" ? { ...placeOf(number), text } : [];
  });
}

export function typeErrorsIn({ program, files }: GameSource): Mistake[] {
  const syntax = files.flatMap((file) => program.getSyntacticDiagnostics(file));
  const errors = syntax.length > 0 ? syntax : files.flatMap((file) => program.getSemanticDiagnostics(file));
  return errors.map(({ file = files[0], start = 0, code, messageText }) => {
    const text = ts.flattenDiagnosticMessageText(messageText, "\n");
    if (NO_SUCH_GLOBAL.includes(code))
      return { ...placeOf(file, start), text: `${text.split(". ")[0]}. A board does not have it: take it out.` };
    const [, cure] = CURES.find(([codes]) => codes.includes(code)) ?? [];
    const [first, ...details] = text.split("\n");
    return { ...placeOf(file, start), text: [cure ? `${first} ${cure}` : first, ...details.slice(0, 3)].join("\n") };
  });
}
