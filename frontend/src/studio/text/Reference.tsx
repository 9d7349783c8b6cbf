import { TOPICS } from "./referenceTopics";

/** Every word of the language, beside the editor. */
export function Reference() {
  return (
    <details className="reference panel small" open>
      <summary>What can I write?</summary>
      {TOPICS.map(({ title, lead, entries }) => (
        <details key={title}>
          <summary>{title}</summary>
          {lead && <p>{lead}</p>}
          <dl>
            {entries.map(([written, meaning]) => (
              <div key={written}>
                <dt>{written}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </details>
      ))}
      <p>
        <code>{"//"}</code> starts a comment. Ctrl+Space shows suggestions, and Tab accepts one.
      </p>
    </details>
  );
}
