// A few workers for play-outs, and the tasks that wait for one. Python asks again for each answer.

const MOST_WORKERS = 4;
const FAILED = "";

function playoutWorkers(open) {
  // With only two cores it takes both, since the page does little while it waits.
  const cores = navigator.hardwareConcurrency || 2;
  const count = Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores);
  const waiting = new Map(); // each of these goes by ticket
  const busy = new Map();
  const answers = new Map();
  const idle = [];
  let script;
  let tickets = 0;

  // A classic worker from a blob is the one kind that starts in the one-file edition too.
  async function load() {
    const response = await open("playouts.bin");
    if (!response.ok) throw new Error("playouts.bin is missing");
    return URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript" }));
  }

  function finish(ticket, answer) {
    const worker = busy.get(ticket);
    if (!busy.delete(ticket)) return;
    if (answer) idle.push(worker);
    else worker?.terminate();
    if (answer !== null) answers.set(ticket, answer);
    startNext();
  }

  async function startNext() {
    if (busy.size >= count || !waiting.size) return;
    const [[ticket, task]] = waiting;
    waiting.delete(ticket);
    busy.set(ticket, null);
    try {
      script ??= load();
      const url = await script;
      if (!busy.has(ticket)) return;
      const worker = idle.pop() ?? new Worker(url);
      busy.set(ticket, worker);
      worker.onmessage = ({ data }) => finish(ticket, data);
      worker.onerror = () => finish(ticket, FAILED);
      worker.postMessage(task);
    } catch (error) {
      console.warn(error);
      script = undefined;
      finish(ticket, FAILED);
    }
  }

  return {
    count,
    send(task) {
      waiting.set(++tickets, task);
      startNext();
      return tickets;
    },
    answer: (ticket) => answers.get(ticket),
    forget(ticket) {
      waiting.delete(ticket);
      answers.delete(ticket);
      finish(ticket, null);
    },
  };
}

window.thunderpig.workers = playoutWorkers(window.thunderpig.open);
