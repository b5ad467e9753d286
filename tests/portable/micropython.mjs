// Runs bridge calls on the MicroPython that the page uses. Reads `{files, calls}` from standard
// input and prints `{answers, milliseconds, modules}`.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, calls } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(`/lib/${path}`));
  python.FS.writeFile(`/lib/${path}`, source);
}
const bridge = python.pyimport("surefoot.bridge");

const answers = [];
const milliseconds = [];
for (const [verb, args] of calls) {
  const start = performance.now();
  let answer = JSON.parse(bridge.call("job", verb, args));
  while ("progress" in answer) answer = JSON.parse(bridge.step("job"));
  milliseconds.push(performance.now() - start);
  answers.push(answer);
}
python.runPython("import sys; modules = ' '.join(sys.modules)");
const modules = python.globals.get("modules").split(" ");
console.log(JSON.stringify({ answers, milliseconds, modules }));
