// PyScript, and the drawing and searching that the Python side calls.

import "./draw.js";
import "./one-file.js";
import "./stored.js";
import "./workers.js";
import "@pyscript/core/js";
