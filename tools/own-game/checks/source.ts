import { resolve } from "node:path";
import ts from "typescript";
import { COMPILER_OPTIONS, isOwn, LIBRARY } from "../folder";
import type { Mistake } from "../mistake";

/** The games' files, as TypeScript understands them. */
export class Source {
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;
  readonly files: readonly ts.SourceFile[];
  /** Every node of them, in order. */
  readonly nodes: ts.Node[] = [];
  private references: Map<ts.Node | undefined, ts.Identifier[]> | undefined;

  constructor(entries: readonly string[], last?: Source) {
    const { options } = ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, ".");
    const host = ts.createCompilerHost(options);
    const parse = host.getSourceFile;
    host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
    host.getSourceFile = (name, ...rest) => {
      const known = last?.program.getSourceFile(name);
      return known && !last?.files.includes(known) ? known : parse(name, ...rest);
    };
    this.program = ts.createProgram(entries, options, host);
    this.checker = this.program.getTypeChecker();
    this.files = this.program.getSourceFiles().filter((it) => isOwn(resolve(it.fileName)) && !this.isBuiltIn(it));
    const visit = (node: ts.Node): void => void (this.nodes.push(node), ts.forEachChild(node, visit));
    this.files.forEach(visit);
  }

  /** What a name, or a property's, stands for: through any import. */
  declarationOf(node: ts.Node): ts.Declaration | undefined {
    const { checker } = this;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    return (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
      ?.valueDeclaration;
  }

  /** Where a declaration's value is used, outside itself. */
  usesOf(declaration: ts.Node): ts.Identifier[] {
    if (!this.references) {
      this.references = new Map();
      for (const name of this.nodes.filter(ts.isIdentifier).filter(isValue)) {
        const declared = this.declarationOf(name);
        this.references.set(declared, [...(this.references.get(declared) ?? []), name]);
      }
    }
    return (this.references.get(declaration) ?? []).filter((use) => !ts.findAncestor(use, (it) => it === declaration));
  }

  /** Whether a name is read as a variable, and is not a property's, a label or a type. */
  isVariable(name: ts.Identifier): boolean {
    const {
      name: named,
      propertyName,
      label,
    } = name.parent as { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node };
    return (
      ![named, propertyName, label].includes(name) && isValue(name) && !ts.findAncestor(name.parent, ts.isTypeNode)
    );
  }

  /** Whether it is part of JavaScript. */
  isBuiltIn(declaration: ts.Node | undefined): boolean {
    return !!declaration && this.program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  /** Whether it is Rubble's. */
  isLibrary(declaration: ts.Node | undefined): boolean {
    return !!declaration && !this.isBuiltIn(declaration) && !this.files.includes(declaration.getSourceFile());
  }

  /** Whether it is in one of these modules of the library, such as "kit/look". */
  isFrom(declaration: ts.Node | undefined, ...modules: string[]): boolean {
    const file = declaration && resolve(declaration.getSourceFile().fileName);
    return modules.some((it) => file === resolve(LIBRARY.rubble, "..", `${it}.ts`));
  }
}

export function mistakeAt(file: ts.SourceFile, position: number, text: string): Mistake {
  return { file: resolve(file.fileName), line: file.getLineAndCharacterOfPosition(position).line + 1, text };
}

function isValue(name: ts.Identifier): boolean {
  const isPlumbing = (it: ts.Node): boolean => ts.isImportDeclaration(it) || ts.isExportDeclaration(it);
  return !ts.findAncestor(name, (it) => isPlumbing(it) || ts.isTypeReferenceNode(it) || ts.isTypeQueryNode(it));
}
