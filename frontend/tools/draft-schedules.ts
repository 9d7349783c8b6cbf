/**
 * Runs random schedules of the browser's syncing against a real site, for tests/web/test_syncing.py.
 * Its argument is a `Plan` in JSON. It prints "kill" when the server should be killed, and
 * at last its findings.
 */
import { setTimeout } from "node:timers/promises";
import type { Server } from "../src/drafts/testing/network";
import { Schedule, type Tally } from "../src/drafts/testing/schedule";

interface Plan {
  url: string;
  steps: number;
  /** Each runs one schedule, and all run at once, so that a kill finds requests under way. */
  accounts: { seed: number; key: string; token: string }[];
  /** After so many saves. */
  kills: number[];
}

const plan: Plan = JSON.parse(process.argv[2] ?? "");
const faults: string[] = [];
const tally: Tally = { saves: 0, broken: 0 };

function serverFor(token: string): Server {
  return async ({ method, path, headers, body }) => {
    if (method === "PUT") tally.saves = (tally.saves ?? 0) + 1;
    if (method === "PUT" && plan.kills.includes(tally.saves ?? 0)) console.log("kill");
    try {
      const authorized = { ...headers, authorization: `Bearer ${token}` };
      const answer = await fetch(plan.url + path, { method, headers: authorized, body });
      if (answer.status >= 500) faults.push(`${method} ${path} gave ${answer.status}`);
      return { status: answer.status, body: (await answer.text()) || null };
    } catch {
      tally.broken = (tally.broken ?? 0) + 1;
      // Or the schedule would spend all its steps while the server starts.
      while (!(await fetch(`${plan.url}/healthz`).catch(() => null))?.ok) await setTimeout(100);
      return null;
    }
  };
}

await Promise.all(
  plan.accounts.map(async ({ seed, key, token }) => {
    const found = await new Schedule(seed, serverFor(token), key, tally).run(plan.steps);
    faults.push(...found.map((fault) => `${seed}: ${fault}`));
  }),
);
console.log(JSON.stringify({ faults, tally }));
