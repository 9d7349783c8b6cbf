/** A network whose every request and answer waits until a test delivers, repeats or drops it. */

export interface Sent {
  readonly method: string;
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: string | null;
}

interface Answer {
  readonly status: number;
  readonly body: string | null;
}

/** Gives null if the connection broke. */
export type Server = (request: Sent) => Promise<Answer | null>;

interface Packet {
  readonly request: Sent;
  answer?: Answer;
  /** Ends the caller's wait. Null is a failure. */
  readonly finish: (answer: Answer | null) => void;
}

export type Fate = "delivered" | "dropped" | "repeated" | "late";

export class Network {
  readonly packets: Packet[] = [];

  constructor(private readonly server: Server) {}

  readonly fetch = async (request: Request): Promise<Response> => {
    const { pathname, search } = new URL(request.url);
    const sent = {
      method: request.method,
      path: pathname + search,
      headers: Object.fromEntries(request.headers),
      body: (await request.text()) || null,
    };
    const answer = await new Promise<Answer | null>((finish) =>
      this.packets.push({ request: sent, finish }),
    );
    if (!answer) throw new TypeError("Failed to fetch");
    return new Response(answer.body, { status: answer.status });
  };

  /** A late request still arrives, after its sender has given it up. */
  async move(place: number, fate: Fate): Promise<void> {
    const [packet] = this.packets.splice(place, 1);
    if (!packet) return;
    const { request, answer, finish } = packet;
    if (fate === "repeated" || fate === "late") this.packets.push({ request, finish: () => {} });
    if (fate === "dropped" || fate === "late") return finish(null);
    if (answer) return finish(answer);
    packet.answer = (await this.server(request)) ?? undefined;
    if (packet.answer) this.packets.push(packet);
    else finish(null);
  }

  /** Deliver everything in order until `work` is done and nothing is left. */
  async carry<Result>(work: Promise<Result>): Promise<Result> {
    let isDone = false;
    const end = () => {
      isDone = true;
    };
    work.then(end, end);
    do {
      await this.move(0, "delivered");
      await settle();
    } while (!isDone || this.packets.length);
    return work;
  }
}

/** Until all that does not wait for the network has run. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
