import { Button } from "../../ui/controls/Button";
import type { Author } from "./useAuthor";

interface AuthorCreditProps {
  author: Author;
  /** Signing in leaves the page, so this must keep what is in the dialog. */
  onSignIn: () => void;
}

/** Whose name a publication would bear, with the way to change that. */
export function AuthorCredit({
  author: { username, lapsed, goOnSignedOut },
  onSignIn,
}: AuthorCreditProps) {
  const signIn = (label: string) => (
    <a href="/sign-in" data-comes-back onClick={onSignIn}>
      {label}
    </a>
  );
  if (lapsed) {
    return (
      <p role="alert" className="notice small">
        Your sign-in as <bdi>{lapsed}</bdi> has ended. {signIn("Sign in again")}, or{" "}
        <Button className="link" onClick={goOnSignedOut}>
          go on without an account
        </Button>
        .
      </p>
    );
  }
  return (
    <p className="muted small">
      {username === undefined && "Checking who is signed in…"}
      {username === null && (
        <>
          It is credited to <b>dork</b>, the name that makers without an account share.{" "}
          {signIn("Sign in")} to use your own.
        </>
      )}
      {username && (
        <>
          It is credited to <bdi>{username}</bdi>.
        </>
      )}
    </p>
  );
}
