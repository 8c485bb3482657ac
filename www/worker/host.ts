// Serves one board at the far end of a message port.
import { Board, initSync } from "glidery:core";
import { isRefusal } from "../api/errors.js";
import { Frames } from "./frames.js";
import type { Fault, Report, Request } from "./protocol.js";
import { Runner } from "./runner.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";

type Start = Extract<Request, { kind: "start" }>;
type Call = Extract<Request, { kind: "call" }>;
type Service = { answer(call: Call): void; end(): void };
export type Port = { onmessage: ((event: MessageEvent) => void) | null; postMessage(report: Report): void };

export function host(port: Port): void {
  let service: Service | undefined;
  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    try {
      if (request.kind === "start") service = start(request, port);
      else if (request.kind === "call") service?.answer(request);
      else {
        service?.end();
        port.onmessage = null;
      }
    } catch (error) {
      port.postMessage(failure(error));
    }
  };
}

function start({ module, canvas, memoryLimit }: Start, port: Port): Service {
  initSync({ module });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  const board = new Board(context, memoryLimit);
  const stage = new Stage(board);
  const frames = new Frames(() => {
    try {
      stage.paint();
      port.postMessage({ kind: "status", status: session.status() });
    } catch (error) {
      port.postMessage(failure(error));
    }
  });
  const runner = new Runner(board, {
    stepped: () => frames.invalidate(),
    halted: (error) => port.postMessage(reportOf(error, (fault) => ({ kind: "halted", fault }))),
  });
  const session = new Session(board, runner, stage);

  // An answer follows the frame that shows its effect.
  const answer = async ({ id, action, args }: Call): Promise<void> => {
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
  const end = (): void => {
    runner.end();
    frames.end();
    board.free();
  };
  return { answer, end };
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
