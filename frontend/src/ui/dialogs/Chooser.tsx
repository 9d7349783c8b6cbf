import { Command } from "cmdk";
import { type CSSProperties, Fragment, useRef, useState } from "react";
import { create } from "zustand";
import { Button } from "../controls/Button";
import { Dialog } from "./Dialog";
import { type Choice, findRows, type Row } from "./finding";

export type { Choice, Row };

/** They may depend on what has been typed. */
type Rows<Value> = readonly Row<Value>[] | ((typed: string) => readonly Row<Value>[]);

/** Why nothing is offered for what has been typed. */
type WhyNone = (typed: string) => string | null;

/** Where on the screen a menu opens. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Question {
  readonly id: number;
  readonly title: string;
  readonly rows: Rows<unknown>;
  readonly spot: Spot;
  readonly whyNone?: WhyNone;
  readonly answer: (value: unknown) => void;
}

const useQuestion = create<{ question: Question | null }>(() => ({ question: null }));
let asked = 0;

export function below(element: Element): Spot {
  const { left, bottom } = element.getBoundingClientRect();
  return { x: left, y: bottom };
}

/** Ask with a menu. Null means that it was closed. */
export function choose<Value>(
  title: string,
  rows: Rows<Value>,
  spot: Spot,
  whyNone?: WhyNone,
): Promise<Value | null> {
  return new Promise((resolve) => {
    const answer = (value: unknown) => {
      useQuestion.setState({ question: null });
      resolve(value as Value | null);
    };
    asked++;
    useQuestion.setState({ question: { id: asked, title, rows, spot, whyNone, answer } });
  });
}

/** Shows whatever `choose` asks. A page needs one. */
export function Chooser() {
  const { question } = useQuestion();
  return question && <Menu key={question.id} {...question} />;
}

function Menu({ title, rows, spot, whyNone, answer }: Question) {
  const [search, setSearch] = useState("");
  const found = findRows(typeof rows === "function" ? rows(search.trim()) : rows, search);
  const list = useRef<HTMLDivElement>(null);
  // A long list would hide that a second section follows.
  const lastSection = found
    .flatMap(({ section }) => section ?? [])
    .slice(1)
    .at(-1);
  const place = { "--x": `${spot.x}px`, "--y": `${spot.y}px` } as CSSProperties;
  // On a touch screen, a focused field would raise a keyboard over the choices.
  const typing = matchMedia("(pointer: fine)").matches;

  return (
    <Dialog title={title} className="chooser" style={place} onClose={() => answer(null)}>
      <Command label="Find a choice" shouldFilter={false} vimBindings={false} loop>
        <Command.Input
          value={search}
          placeholder="Type to find…"
          data-first={typing || undefined}
          onValueChange={setSearch}
        />
        {lastSection && (
          <Button
            className="link skip-to"
            // Keys have the search instead.
            tabIndex={-1}
            onClick={() =>
              [...(list.current?.querySelectorAll(".eyebrow") ?? [])].at(-1)?.scrollIntoView()
            }
          >
            ↓ {lastSection}
          </Button>
        )}
        <Command.List ref={list} label={title}>
          <Command.Empty>{whyNone?.(search.trim()) ?? "Nothing here matches."}</Command.Empty>
          {[...found.entries()].map(([row, { section, meaning, choices }]) => (
            <Fragment key={row}>
              {section && (
                <p className="eyebrow" aria-hidden="true">
                  {section}
                </p>
              )}
              <Command.Group heading={meaning}>
                {[...choices.entries()].map(([column, { label, value, picture }]) => (
                  <Command.Item
                    key={column}
                    value={`${row} ${column}`}
                    onSelect={() => answer(value)}
                  >
                    {picture}
                    <span>{label}</span>
                  </Command.Item>
                ))}
              </Command.Group>
            </Fragment>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
