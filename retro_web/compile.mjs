// Runs bytecode.py under Pyodide, in a folder that holds Pyodide and programs.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { argv, cwd } from "node:process";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide({ indexURL: `${cwd()}/` });
pyodide.FS.writeFile("/programs.zip", readFileSync("programs.zip"));
pyodide.runPython(readFileSync(argv[2], "utf8"));
for (const name of ["programs.zip", "python_stdlib.zip"]) {
  writeFileSync(name, pyodide.FS.readFile(`/tmp/${name}`));
}
