import { Component, type ComponentChildren } from "preact";

interface Props {
  /** The children are drawn again only when one of these changes. */
  until: readonly unknown[];
  children: ComponentChildren;
}

/**
 * Use this, and never `useMemo`, to spare elements a redraw. An element that is kept points to the tree it was first
 * drawn in, so each line would hold on to the feed of its day, and that to the one before.
 */
export class Still extends Component<Props> {
  override shouldComponentUpdate({ until }: Props): boolean {
    return until.some((value, at) => value !== this.props.until[at]);
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}
