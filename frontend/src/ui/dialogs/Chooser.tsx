import { Command } from "cmdk";
import { type CSSProperties, type ReactNode, useState } from "react";
import { create } from "zustand";
import { Dialog } from "./Dialog";

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  readonly picture?: ReactNode;
}

/** Choices that share one line of meaning. */
export interface Row<Value> {
  readonly choices: readonly Choice<Value>[];
  readonly meaning: string;
  /** A word that finds the row, though it is in no label. */
  readonly keyword?: string;
}

/** Where on the screen a menu opens. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Question {
  readonly id: number;
  readonly title: string;
  readonly rows: readonly Row<unknown>[];
  readonly spot: Spot;
  readonly answer: (value: unknown) => void;
}

const MOST_CHOICES_SHOWN = 64; // in a row; typing finds the rest
const useQuestion = create<{ question: Question | null }>(() => ({ question: null }));
let asked = 0;

export function below(element: Element): Spot {
  const { left, bottom } = element.getBoundingClientRect();
  return { x: left, y: bottom };
}

/** Ask with a menu. Null means that it was closed. */
export function choose<Value>(
  title: string,
  rows: readonly Row<Value>[],
  spot: Spot,
): Promise<Value | null> {
  return new Promise((resolve) => {
    const answer = (value: unknown) => {
      useQuestion.setState({ question: null });
      resolve(value as Value | null);
    };
    asked++;
    useQuestion.setState({ question: { id: asked, title, rows, spot, answer } });
  });
}

/** Shows whatever `choose` asks. A page needs one. */
export function Chooser() {
  const { question } = useQuestion();
  return question && <Menu key={question.id} {...question} />;
}

function Menu({ title, rows, spot, answer }: Question) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(" ");
  const place = { "--x": `${spot.x}px`, "--y": `${spot.y}px` } as CSSProperties;
  // On a touch screen, a focused field would raise a keyboard over the choices.
  const typing = matchMedia("(pointer: fine)").matches;

  function items({ choices, keyword = "" }: Row<unknown>, row: number): ReactNode[] {
    return [...choices.entries()]
      .filter(([, { label }]) =>
        words.every((word) => `${label} ${keyword}`.toLowerCase().includes(word)),
      )
      .slice(0, MOST_CHOICES_SHOWN)
      .map(([column, { label, value, picture }]) => (
        <Command.Item key={column} value={`${row} ${column}`} onSelect={() => answer(value)}>
          {picture}
          <span>{label}</span>
        </Command.Item>
      ));
  }

  return (
    <Dialog title={title} className="chooser" style={place} onClose={() => answer(null)}>
      <Command label="Find a choice" shouldFilter={false} vimBindings={false} loop>
        <Command.Input
          value={search}
          placeholder="Type to find…"
          data-first={typing || undefined}
          onValueChange={setSearch}
        />
        <Command.List label={title}>
          <Command.Empty>Nothing here matches.</Command.Empty>
          {[...rows.entries()].map(([number, row]) => {
            const found = items(row, number);
            return (
              found.length > 0 && (
                <Command.Group key={number} heading={row.meaning}>
                  {found}
                </Command.Group>
              )
            );
          })}
        </Command.List>
      </Command>
    </Dialog>
  );
}
