// PyScript, and the drawing and searching that the Python side calls.

import "./draw.js";
import "./stored.js";
import "@pyscript/core/js";
