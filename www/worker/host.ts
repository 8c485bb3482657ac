// Serves one board at the far end of a message port.
import { Board, initSync } from "glidery:core";
import { isRefusal } from "../api/errors.js";
import { Frames } from "./frames.js";
import type { Fault, Report, Request } from "./protocol.js";
import { Runner } from "./runner.js";
import { Session } from "./session.js";
import { Viewer } from "./viewer.js";

type Start = Extract<Request, { kind: "start" }>;
type Call = Extract<Request, { kind: "call" }>;
export type Port = { onmessage: ((event: MessageEvent) => void) | null; postMessage(report: Report): void };

export function host(port: Port): void {
  let answer: ((call: Call) => void) | undefined;
  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    try {
      if (request.kind === "start") answer = start(request, port);
      else answer?.(request);
    } catch (error) {
      port.postMessage(failure(error));
    }
  };
}

function start({ module, canvas, memoryLimit }: Start, port: Port): (call: Call) => void {
  initSync({ module });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  const board = new Board(context, memoryLimit);
  const viewer = new Viewer(board);
  const frames = new Frames(() => {
    try {
      viewer.paint();
      port.postMessage({ kind: "status", status: session.status() });
    } catch (error) {
      port.postMessage(failure(error));
    }
  });
  const runner = new Runner(board, {
    stepped: () => frames.invalidate(),
    halted: (error) => port.postMessage(reportOf(error, (fault) => ({ kind: "halted", fault }))),
  });
  const session = new Session(board, runner, viewer);

  // An answer follows the frame that shows its effect.
  return async ({ id, action, args }) => {
    let report: Report;
    try {
      const outcome: unknown = Reflect.apply(session[action], session, args);
      runner.resume();
      report = { kind: "done", id, outcome: await outcome };
    } catch (error) {
      report = reportOf(error, (fault) => ({ kind: "refused", id, fault }));
    }
    await frames.next();
    port.postMessage(report);
  };
}

/** A refusal leaves the board sound. After anything else it cannot be trusted. */
function reportOf(error: unknown, refused: (fault: Fault) => Report): Report {
  return isRefusal(error)
    ? refused({ code: error.code, message: error.message, line: error.line })
    : failure(error);
}

function failure(error: unknown): Report {
  return { kind: "failed", message: error instanceof Error ? error.message : String(error) };
}
