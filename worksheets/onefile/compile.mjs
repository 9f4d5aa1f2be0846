// Turns the sources in in.zip into bytecode in out.zip. Only Pyodide's own Python writes bytecode that it can read.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const python = await loadPyodide();
python.FS.writeFile("in.zip", readFileSync("in.zip"));
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never compared with a source
WHOLE = ("worksheets/", "pyodide/", "_pyodide/", "png.py")  # the rest can spare docstrings and asserts
with ZipFile("in.zip") as sources, ZipFile("out.zip", "w") as compiled:
    for name in sources.namelist():
        level = 0 if name.startswith(WHOLE) else 2
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=level)
        compiled.writestr(ZipInfo(name + "c"), HEADER + marshal.dumps(code))
`);
writeFileSync("out.zip", python.FS.readFile("out.zip"));
