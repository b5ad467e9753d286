// Runs engine calls on the MicroPython that the page uses. Reads `{files, calls}` from standard
// input and prints `{answers, milliseconds, cpu, longest, modules, memory}`.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

// Node would print the whole of MicroPython's one line of source before the error.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const { files, calls } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(`/lib/${path}`));
  python.FS.writeFile(`/lib/${path}`, source);
}
const { Engine } = python.pyimport("surefoot.app.dispatch");
python.runPython("from surefoot.app.dispatch import MODULES; MODULES['probe'] = 'probe'");

const answers = [];
const milliseconds = [];
const cpu = [];
const longest = [];
let engine;
for (const { verb, text, replies, new: restarted } of calls) {
  if (restarted) engine = Engine(() => 0);
  const handed = JSON.parse(text).file?.path;
  if (handed) {
    python.FS.mkdirTree(dirname(handed));
    python.FS.writeFile(handed, readFileSync(handed));
  }
  const start = performance.now();
  const usage = process.cpuUsage();
  const said = [];
  let step = JSON.parse(engine.call("job", verb, text));
  let slowest = performance.now() - start;
  while ("progress" in step || "request" in step) {
    const reply = "request" in step ? (replies[said.push(step) - 1] ?? '{"failed":true}') : "null";
    const before = performance.now();
    step = JSON.parse(engine.step("job", reply));
    slowest = Math.max(slowest, performance.now() - before);
  }
  milliseconds.push(performance.now() - start);
  const { user, system } = process.cpuUsage(usage);
  cpu.push((user + system) / 1000);
  longest.push(slowest);
  answers.push([...said, step]);
}
python.runPython("import sys; modules = ' '.join(sys.modules)");
const modules = python.globals.get("modules").split(" ");
// WebAssembly's memory never shrinks, so this includes the most that it took.
const memory = process.memoryUsage.rss();
console.log(JSON.stringify({ answers, milliseconds, cpu, longest, modules, memory }));
