// PyScript, and the drawing that the Python side calls.

import "./draw.js";
import "@pyscript/core/js";
