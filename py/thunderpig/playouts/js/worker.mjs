// A worker for the page. static/js/workers.js starts it.

import { answer } from "./tasks.mjs";

addEventListener("message", ({ data }) => postMessage(answer(data)));
