import { posix, resolve } from "node:path";
import ts from "typescript";
import { descendants, findArt } from "../../strip-art.mjs";
import { COMPILER_OPTIONS, isOwn } from "../folder";
import type { Place, Script } from "../script";

/** Rubble's and JavaScript's own files, which no save changes. */
const parsed = new Map<string, ts.SourceFile | undefined>();

/** The games' files, as TypeScript understands them. */
export class GameSource {
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;
  readonly files: readonly ts.SourceFile[];
  /** Every node of them, in order. */
  readonly nodes: readonly ts.Node[];
  private references: Map<ts.Node | undefined, ts.Identifier[]> | undefined;

  private readonly art = new Set<ts.Node>();

  constructor(entries: readonly string[]) {
    const { options } = ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, ".");
    const host = ts.createCompilerHost(options);
    const builtIns = posix.dirname(host.getDefaultLibFileName(options));
    const parse = host.getSourceFile;
    host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
    host.getSourceFile = (name, ...rest) => {
      const file = parsed.get(name) ?? parse(name, ...rest);
      if (!isOwn(resolve(name)) || name.startsWith(builtIns)) parsed.set(name, file);
      return file;
    };
    this.program = ts.createProgram(entries, options, host);
    this.checker = this.program.getTypeChecker();
    this.files = this.program.getSourceFiles().filter((it) => isOwn(resolve(it.fileName)) && !this.isBuiltIn(it));
    this.nodes = this.files.flatMap((file) => descendants(file));
  }

  /** The declaration of a variable or a property, found through any import. */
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
    const parent: ts.Node & { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node } = name.parent;
    if ([parent.name, parent.propertyName, parent.label].includes(name)) return false;
    return isValue(name) && !ts.findAncestor(parent, ts.isTypeNode);
  }

  /** Whether it is part of JavaScript. */
  isBuiltIn(declaration: ts.Node | undefined): boolean {
    return !!declaration && this.program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  /** Notes what the build takes out of `script`, which is these files bundled for XS. */
  markArt(script: Script): void {
    // The bundler may add digits to a name.
    const keyOf = (name: string, place?: Place): string => `${place?.file}:${place?.line}:${name.replace(/\d+$/, "")}`;
    const { art } = findArt(script.code);
    const keys = new Set(art.flatMap(declaredNames).map((it) => keyOf(it.getText(), script.placeOf(it))));
    for (const node of this.nodes.filter((it) => !ts.isVariableStatement(it)))
      if (declaredNames(node).some((it) => keys.has(keyOf(it.getText(), placeOf(it))))) this.art.add(node);
  }

  isArt(node: ts.Node): boolean {
    return !!ts.findAncestor(node, (it) => this.art.has(it));
  }
}

/** `position` is for a node that is a whole file. */
export function placeOf(node: ts.Node, position = node.getStart()): Place {
  const file = node.getSourceFile();
  return { file: resolve(file.fileName), line: file.getLineAndCharacterOfPosition(position).line + 1 };
}

function declaredNames(node: ts.Node): ts.Node[] {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.map(({ name }) => name);
  const isNamed = ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
  return (isNamed || ts.isObjectLiteralElementLike(node)) && node.name ? [node.name] : [];
}

function isValue(name: ts.Identifier): boolean {
  const isPlumbing = (it: ts.Node): boolean => ts.isImportDeclaration(it) || ts.isExportDeclaration(it);
  return !ts.findAncestor(name, (it) => isPlumbing(it) || ts.isTypeReferenceNode(it) || ts.isTypeQueryNode(it));
}
