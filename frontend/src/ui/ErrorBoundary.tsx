import { Component, type ReactNode } from "react";
import { Button } from "./controls/Button";

interface ErrorBoundaryProps {
  /** What stands inside, as the subject of a sentence: "The X-ray". */
  name: string;
  children: ReactNode;
}

/** Keeps an error in one panel from blanking the page. A new `key` also tries again. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <p role="alert" className="notice small">
        {this.props.name} ran into an error.{" "}
        <Button className="link" onClick={() => this.setState({ failed: false })}>
          Try again
        </Button>
      </p>
    );
  }
}
