import { ACTIONS, CONDITIONS, usage, VALUES } from "../../model/vocabulary";

const SECTIONS = {
  "A node is what an entity does each tick, as in “0: move”": ACTIONS,
  "An edge changes node when its condition holds, as in “0-1: step 3”": CONDITIONS,
  "A value is a whole number, or is worked out, as in “set score to count f * 2”": VALUES,
};

/** Every word of the language, beside the editor. */
export function Reference() {
  return (
    <details className="reference panel small" open>
      <summary>What can I write?</summary>
      {Object.entries(SECTIONS).map(([title, words]) => (
        <section key={title}>
          <h2>{title}</h2>
          <dl>
            {Object.entries(words).map(([name, word]) => (
              <div key={name}>
                <dt>{usage(name, word)}</dt>
                <dd>{word.meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p>
        Edges with one condition from <code>touch</code> to <code>chance</code> are tried in the
        order above, others where they are written, and <code>none</code> last. A line under{" "}
        <code>-- WHENEVER --</code>, such as <code>touch f then die</code>, holds at every node. To
        make a game, give an entity a <code>play_move</code> node and put a goal under{" "}
        <code>-- FORTRESS --</code>, such as <code>win: no f</code>, <code>win: all * on X</code> or{" "}
        <code>lose: ticks 50</code>. <code>solid: *</code> keeps others out of an entity's cell, and{" "}
        <code>alert: f</code> lets it react after everyone has moved. <code>{"//"}</code> starts a
        comment. Ctrl+Space shows suggestions, and Tab accepts one.
      </p>
    </details>
  );
}
