// A board's line to its worker: calls go out, and statuses and answers come back.
import wasm from "glidery:wasm";
import { type GlideryError, refusal } from "../api/errors.js";
import type { Action, Arguments, Fault, Outcome, Report, Request, Status } from "../worker/protocol.js";

const NEWER_BROWSER = "A current Chrome, Edge, Firefox or Safari has it.";

export type LinkListener = {
  status(status: Status): void;
  halted(error: GlideryError): void;
  failed(error: GlideryError): void;
};

type Caller = { resolve(outcome: unknown): void; reject(error: GlideryError): void };

/** Compiled once, however many boards the page has. */
let compiled: Promise<WebAssembly.Module> | undefined;

export class Link {
  #listener: LinkListener;
  #worker: Worker | undefined;
  /** Calls made before the worker is there. */
  #backlog: Request[] = [];
  #callers = new Map<number, Caller>();
  #calls = 0;
  #ending: GlideryError | undefined;

  constructor(canvas: HTMLCanvasElement, memoryLimit: number, listener: LinkListener) {
    this.#listener = listener;
    this.#start(canvas, memoryLimit).catch((error: Error) => this.#fail(error.message));
  }

  /** Settles once the board has been drawn with the effect. Calls take effect in the order made. */
  call<A extends Action>(action: A, ...args: Arguments<A>): Promise<Outcome<A>> {
    if (this.#ending) return Promise.reject(this.#ending);
    const request: Request = { kind: "call", id: this.#calls++, action, args };
    if (this.#worker) this.#worker.postMessage(request);
    else this.#backlog.push(request);
    return new Promise((resolve, reject) => this.#callers.set(request.id, { resolve, reject }));
  }

  /** Ends the worker. Open and later calls are refused with this error. */
  end(error: GlideryError): void {
    this.#ending ??= error;
    this.#worker?.terminate();
    for (const caller of this.#callers.values()) caller.reject(error);
    this.#callers.clear();
  }

  async #start(element: HTMLCanvasElement, memoryLimit: number): Promise<void> {
    compiled ??= compile();
    const module = await compiled;
    if (this.#ending) return;
    if (!element.transferControlToOffscreen) {
      throw new Error(`This browser cannot run Glidery: it has no OffscreenCanvas. ${NEWER_BROWSER}`);
    }
    const worker = spawn();
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#receive(data);
    worker.onerror = (event) => this.#fail(stopped(event.message ?? "its worker could not be started"));
    const canvas = element.transferControlToOffscreen();
    worker.postMessage({ kind: "start", module, canvas, memoryLimit } satisfies Request, [canvas]);
    for (const request of this.#backlog.splice(0)) worker.postMessage(request);
    this.#worker = worker;
  }

  #receive(report: Report): void {
    switch (report.kind) {
      case "status":
        return void this.#listener.status(report.status);
      case "halted":
        return void this.#listener.halted(errorOf(report.fault));
      case "failed":
        return void this.#fail(stopped(report.message));
      case "done":
        this.#callers.get(report.id)?.resolve(report.outcome);
        break;
      case "refused":
        this.#callers.get(report.id)?.reject(errorOf(report.fault));
    }
    this.#callers.delete(report.id);
  }

  #fail(message: string): void {
    if (this.#ending) return;
    const error = refusal("unavailable", message);
    this.#listener.failed(error);
    this.end(error);
  }
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(wasm);
  } catch {
    throw new Error(
      `This browser cannot run Glidery: it has no WebAssembly SIMD, or forbids it. ${NEWER_BROWSER}`,
    );
  }
}

let workerAddress: string | undefined;

function spawn(): Worker {
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  try {
    return new Worker(workerAddress);
  } catch {
    throw new Error(stopped("its worker could not be started"));
  }
}

function stopped(cause: string): string {
  return `Glidery's engine has stopped (${cause}). Reload the page to start it again.`;
}

function errorOf({ code, message, line }: Fault): GlideryError {
  return refusal(code, message, line);
}
