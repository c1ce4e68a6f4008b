// Lists every name that a program can reach from the package's entries, as TypeScript sees them. Run it to print the list.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const source = fileURLToPath(new URL("../src/", import.meta.url));
const entries = ["meanwhile.js", "node.js"];

export function publicApi() {
  const options = {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  const program = ts.createProgram(
    entries.map((entry) => source + entry),
    options,
  );
  const checker = program.getTypeChecker();
  const names = new Set();
  const visited = new Set();

  const isPublic = (symbol) =>
    !symbol.name.startsWith("#") &&
    symbol.declarations?.some((node) => {
      const file = node.getSourceFile().fileName;
      return file.startsWith(source) && !file.includes("/internal/");
    });

  // A class is listed under its own name, and any other shape under each path that leads to it.
  function visit(path, type, above) {
    if (above.includes(type)) return;
    const within = [...above, type];
    if (type.isUnionOrIntersection()) return type.types.forEach((each) => visit(path, each, within));
    for (const argument of checker.getTypeArguments(type)) visit(path, argument, within);
    const isInstance = type.symbol?.flags & ts.SymbolFlags.Class && type.getConstructSignatures().length === 0;
    if (isInstance) {
      if (visited.has(type.symbol)) return;
      visited.add(type.symbol);
      path = type.symbol.name;
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (!signature.declaration?.getSourceFile().fileName.startsWith(source)) continue;
      signature.parameters.forEach((parameter, at) => add(`${path}(${at + 1})`, parameter, within));
      visit(`${path}()`, signature.getReturnType(), within);
    }
    for (const property of type.getProperties().filter(isPublic)) {
      add(`${path}.${property.name}`, property, isInstance ? [] : within);
    }
  }

  function add(path, symbol, above) {
    names.add(path);
    visit(path, checker.getTypeOfSymbol(symbol), above);
  }

  for (const entry of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(source + entry));
    for (const exported of checker.getExportsOfModule(module)) add(`${entry} ${exported.name}`, exported, []);
  }
  return [...names].sort();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(publicApi().join("\n"));
