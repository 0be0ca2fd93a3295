import {
  Component,
  type ComponentType,
  type LazyExoticComponent,
  lazy,
  type ReactNode,
  Suspense,
} from "react";
import { Button } from "../parts/Button";

/** A named component of a module that is loaded when the component is first shown. */
export function onDemand<Module, Props>(
  load: () => Promise<Module>,
  pick: (module: Module) => ComponentType<Props>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: pick(await load()) }));
}

interface OnDemandProps {
  /** Stands in while the children load, and beside the message if they fail. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Waits for its children's code, and keeps a failure of theirs from taking the page down. */
export class OnDemand extends Component<OnDemandProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { fallback, children } = this.props;
    const { error } = this.state;
    if (!error) return <Suspense fallback={fallback}>{children}</Suspense>;
    return (
      <>
        {fallback}
        <p className="row" role="alert">
          <span className="problem">This part could not be shown: {error.message}</span>
          <Button onClick={() => location.reload()}>Reload, keeping the code</Button>
        </p>
      </>
    );
  }
}
